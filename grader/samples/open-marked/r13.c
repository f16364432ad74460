/*
 * Conway's Game of Life. README.md has the task.
 */
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75
#define GENERATIONS 20

/* number of live neighbours */
int num_neighbours(char cells[ROWS][COLS], int r, int c)
{
    int i, j;
    int num = 0;

    for (i = -1; i <= 1; i++)
    {
        for (j = -1; j <= 1; j++)
        {
            if (r + i < 0 || r + i >= ROWS || c + j < 0 || c + j >= COLS)
                continue;
            if (i != 0 && j != 0)
            {
                if (cells[r + i][c + j] == 'X')
                    num++;
            }
        }
    }
    return num;
}

/* is the world empty */
int no_cells(char cells[ROWS][COLS])
{
    int i, j;

    for (i = 0; i < ROWS; i++)
        for (j = 0; j < COLS; j++)
            if (cells[i][j] != '.')
                return 0;
    return 1;
}

int main(void)
{
    char cells[ROWS][COLS], new_cells[ROWS][COLS];
    char buffer[256];
    char yn;
    int i, j, gen;
    FILE *infile;

    printf("Give the name of a .dat file: ");
    scanf("%255s", buffer);
    infile = fopen(buffer, "r");
    if (infile == NULL)
    {
        printf("Unable to open %s\n", buffer);
        return -1;
    }
    for (i = 0; i < ROWS; i++)
    {
        fgets(buffer, 256, infile);
        memcpy(cells[i], buffer, COLS);
    }
    fclose(infile);

    for (gen = 0; gen < GENERATIONS; gen++)
    {
        printf("Generation number %d\n", gen);
        for (i = 0; i < ROWS; i++)
            printf("%.75s\n", cells[i]);

        if (no_cells(cells))
        {
            printf("There are no cells left.\n");
            break;
        }
        printf("Go on (y/n)? ");
        scanf(" %c", &yn);
        if (yn == 'n')
            break;

        for (i = 0; i < ROWS; i++)
        {
            for (j = 0; j < COLS; j++)
            {
                int num = num_neighbours(cells, i, j);
                if (cells[i][j] == 'X')
                    new_cells[i][j] = (num == 2 || num == 3) ? 'X' : '.';
                else
                    new_cells[i][j] = (num == 3) ? 'X' : '.';
            }
        }
        if (memcmp(cells, new_cells, ROWS * COLS) == 0)
        {
            printf("The world has settled.\n");
            break;
        }
        memcpy(cells, new_cells, ROWS * COLS);
    }
    return 0;
}
