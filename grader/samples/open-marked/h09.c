/* life.c - simulates cells living and dying */
#include <stdio.h>
#include <string.h>
#include <ctype.h>

#define LINES 25
#define LENGTH 75

char field[LINES][LENGTH];
char previous[LINES][LENGTH];

int friends(int line, int pos)
{
    int a, b;
    int num = 0;

    for (a = line - 1; a < line + 2; a++)
        for (b = pos - 1; b < pos + 2; b++)
            if (a >= 0 && b >= 0 && a < LINES && b < LENGTH && field[a][b] == 'X')
                num = num + 1;

    if (field[line][pos] == 'X')
        num = num - 1;   /* not its own friend */
    return num;
}

int nobodyLeft(void)
{
    return memchr(field, 'X', sizeof(field)) == NULL;
}

void newGeneration(void)
{
    int a, b, num;

    memcpy(previous, field, sizeof(field));
    for (a = 0; a < LINES; a++) {
        for (b = 0; b < LENGTH; b++) {
            num = friends(a, b);
            if (field[a][b] == 'X') {
                if (num < 2)
                    field[a][b] = '.';   /* lonely */
                if (num > 3)
                    field[a][b] = '.';   /* crowded */
            }
            else if (num == 3)
                field[a][b] = 'X';       /* born */
        }
    }
}

void showField(int count)
{
    int a, b;

    printf("Generation number %d\n", count);
    for (a = 0; a < LINES; a++) {
        for (b = 0; b < LENGTH; b++)
            putchar(field[a][b]);
        putchar('\n');
    }
}

int main(void)
{
    FILE *fptr;
    char fname[120], yn;
    int a, b, count = 0;

    puts("Type the name of your .dat file");
    scanf("%119s", fname);
    if ((fptr = fopen(fname, "r")) == NULL) {
        puts("File not found");
        return 1;
    }
    for (a = 0; a < LINES; a++) {
        for (b = 0; b < LENGTH; b++)
            fscanf(fptr, "%c", &field[a][b]);
        fscanf(fptr, "\n");
    }
    fclose(fptr);

    for (;;) {
        showField(count);
        if (nobodyLeft()) {
            puts("Nobody is left alive.");
            break;
        }
        if (memcmp(previous, field, sizeof(field)) == 0) {
            puts("No change from the last generation.");
            break;
        }
        puts("Another generation? Y/N");
        scanf(" %c", &yn);
        if (toupper(yn) == 'N')
            break;
        newGeneration();
        count++;
    }
    return 0;
}
