// life assignment
#include <stdio.h>
#include <string.h>

#define LINES 25
#define LEN 75

int findNeighbors(int y, int x, char w[LINES][LEN])
{
    int found = 0;
    for(int a = y-1; a <= y+1; a++)
        for(int b = x-1; b <= x+1; b++)
            if(a >= 0 && b >= 0 && a < LINES && b < LEN && w[a][b] == 'X')
                found++;
    if(w[y][x] == 'X') found--;
    return found;
}

int findEmpty(char w[LINES][LEN])
{
    for(int y = 0; y < LINES; y++)
        if(memchr(w[y], 'X', LEN)) return 0;
    return 1;
}

void printGen(char w[LINES][LEN], int genCount)
{
    printf("Generation #%d\n", genCount);
    for(int y = 0; y < LINES; y++)
    {
        for(int x = 0; x < LEN; x++) printf("%c", w[y][x]);
        printf("\n");
    }
}

int runGen(char w[LINES][LEN], int genCount)
{
    char hold[LINES][LEN];
    memcpy(hold, w, sizeof(hold));
    for(int y = 0; y < LINES; y++)
        for(int x = 0; x < LEN; x++)
        {
            int found = findNeighbors(y, x, hold);
            if(found == 3) w[y][x] = 'X';
            else if(found != 2) w[y][x] = '.';
        }
    genCount++;
    printGen(w, genCount);
    return memcmp(hold, w, sizeof(hold)) == 0;
}

int main()
{
    char w[LINES][LEN];
    char buffer[LEN + 1];
    char fileName[99];
    char reply[10];
    int genCount = 0;

    memset(w, '.', sizeof(w));
    printf("File name please: ");
    scanf("%98s", fileName);
    FILE *datFile = fopen(fileName, "r");
    if(!datFile)
    {
        printf("No file\n");
        return 1;
    }
    for(int y = 0; y < LINES; y++)
    {
        fgets(buffer, LEN + 1, datFile);
        for(int x = 0; buffer[x] != '\0'; x++)
            if(buffer[x] == 'X') w[y][x] = 'X';
    }
    fclose(datFile);

    printGen(w, genCount);
    while(!findEmpty(w))
    {
        printf("Do you want to continue? (yes/no) ");
        scanf("%9s", reply);
        if(strcmp(reply, "no") == 0) return 0;
        if(runGen(w, genCount))
        {
            printf("Generations are the same\n");
            return 0;
        }
    }
    printf("World is empty\n");
    return 0;
}
