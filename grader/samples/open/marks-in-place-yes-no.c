/*
 * Game of Life with only one array.
 * In the first pass a cell that is going to die is marked 'd' and a cell that is
 * going to be born is marked 'b'. The second pass turns the marks into . and X
 */
#include <stdio.h>
#include <strings.h>

#define DEPTH 25
#define BREADTH 75

int wasAlive(char c)
{
    return c == 'X' || c == 'd';
}

int tallyNeighbours(int row, char colony[][BREADTH], int column)
{
    int tally = 0, r, c;

    for (r = row - 1; r <= row + 1; r++)
        for (c = column - 1; c <= column + 1; c++)
        {
            if (r < 0 || r > DEPTH - 1) continue;
            if (c < 0 || c > BREADTH - 1) continue;
            if (r == row && c == column) continue;
            tally += wasAlive(colony[r][c]);
        }
    return (tally);
}

int lifeless(char colony[][BREADTH])
{
    int r, c, result = 1;

    for (r = 0; r < DEPTH && result; r++)
        for (c = 0; c < BREADTH && result; c++)
            result = colony[r][c] != 'X';
    return (result);
}

void breed(char colony[][BREADTH], int *births, int *deaths)
{
    int r, c, t;

    *births = *deaths = 0;
    for (r = 0; r < DEPTH; r++)
        for (c = 0; c < BREADTH; c++)
        {
            t = tallyNeighbours(r, colony, c);
            if (colony[r][c] == 'X' && (t < 2 || t > 3)) colony[r][c] = 'd';
            else if (colony[r][c] == '.' && t == 3) colony[r][c] = 'b';
        }
    for (r = 0; r < DEPTH; r++)
        for (c = 0; c < BREADTH; c++)
        {
            if (colony[r][c] == 'd') { colony[r][c] = '.'; (*deaths)++; }
            if (colony[r][c] == 'b') { colony[r][c] = 'X'; (*births)++; }
        }
}

void report(char colony[][BREADTH], int generation, int births, int deaths)
{
    int r, c;

    printf("Generation %d (%d born, %d died)\n", generation, births, deaths);
    for (r = 0; r < DEPTH; r++, putchar('\n'))
        for (c = 0; c < BREADTH; c++)
            putchar(colony[r][c]);
}

int main(void)
{
    char colony[DEPTH][BREADTH], text[180];
    int r, c, generation = 0, births = 0, deaths = 0;
    FILE *source;

    printf("Kindly enter the data file's name: ");
    scanf("%179s", text);
    source = fopen(text, "r");
    if (!source)
    {
        printf("I was unable to open it.\n");
        return (1);
    }
    for (r = 0; r < DEPTH; r++)
        for (c = 0; c < BREADTH; c++)
            fscanf(source, " %c", &colony[r][c]);
    fclose(source);

    report(colony, generation, births, deaths);
    while (!lifeless(colony))
    {
        printf("Shall I go on (yes/no)? ");
        if (scanf("%179s", text) != 1 || strcasecmp(text, "yes") != 0)
            return (0);
        breed(colony, &births, &deaths);
        report(colony, ++generation, births, deaths);
        if (births + deaths == 0)
        {
            printf("The colony has settled.\n");
            return (0);
        }
    }
    printf("The colony has died out; the world is empty.\n");
    return (0);
}
