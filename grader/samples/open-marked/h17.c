/**
 * @file life.c
 * @brief Conway's Game of Life
 */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define GRID_ROWS 25
#define GRID_COLS 75
#define INPUT_LEN 256

typedef enum { DEAD, ALIVE } CellState;
typedef enum { RUNNING, USER_QUIT, EMPTY, STABLE } Status;
typedef CellState Grid[GRID_ROWS][GRID_COLS];

/** Prints a prompt and reads one line without its newline. */
int promptLine(const char *prompt, char *out)
{
    fputs(prompt, stdout);
    if (fgets(out, INPUT_LEN, stdin) == NULL)
    {
        return 0;
    }
    size_t length = strlen(out);
    if (length > 0 && out[length - 1] == '\n')
    {
        out[length - 1] = '\0';
    }
    return 1;
}

/** Fills the grid from a file. Returns 1 on success. */
int readGrid(const char *fileName, Grid grid)
{
    FILE *stream = fopen(fileName, "r");
    if (stream == NULL)
    {
        return 0;
    }
    char text[INPUT_LEN];
    int row = 0;
    while (row < GRID_ROWS && fgets(text, INPUT_LEN, stream) != NULL)
    {
        for (int col = 0; col < GRID_COLS; col++)
        {
            grid[row][col] = (text[col] == 'X') ? ALIVE : DEAD;
        }
        row++;
    }
    fclose(stream);
    return row == GRID_ROWS;
}

/** Is this position inside the world? */
int inBounds(int row, int col)
{
    return 0 <= row && row < GRID_ROWS && 0 <= col && col < GRID_COLS;
}

/** Number of live neighbours of one cell. */
int getLiveNeighbourCount(Grid grid, int row, int col)
{
    int result = 0;
    for (int offset = 0; offset < 9; offset++)
    {
        int r = row + offset / 3 - 1;
        int c = col + offset % 3 - 1;
        if (offset != 4 && inBounds(r, c) && grid[r][c] == ALIVE)
        {
            result++;
        }
    }
    return result;
}

/** Whether every cell is dead. */
int isGridEmpty(Grid grid)
{
    static const Grid blank = {{DEAD}};
    return memcmp(grid, blank, sizeof(Grid)) == 0;
}

/** Shows a generation. */
void displayGrid(Grid grid, int generation)
{
    printf("\nGeneration: %d\n", generation);
    for (int row = 0; row < GRID_ROWS; row++)
    {
        for (int col = 0; col < GRID_COLS; col++)
        {
            putchar(".X"[grid[row][col]]);
        }
        putchar('\n');
    }
}

/** Replaces the grid by its successor. */
Status stepGrid(Grid grid)
{
    Grid before;
    memcpy(before, grid, sizeof(Grid));
    for (int row = 0; row < GRID_ROWS; row++)
    {
        for (int col = 0; col < GRID_COLS; col++)
        {
            int neighbours = getLiveNeighbourCount(before, row, col);
            int survives = before[row][col] == ALIVE && neighbours >= 2 && neighbours <= 3;
            int born = before[row][col] == DEAD && neighbours == 3;
            grid[row][col] = (survives || born) ? ALIVE : DEAD;
        }
    }
    if (isGridEmpty(grid))
    {
        return EMPTY;
    }
    return memcmp(before, grid, sizeof(Grid)) == 0 ? STABLE : RUNNING;
}

int main(void)
{
    Grid grid;
    char input[INPUT_LEN];
    int generation = 0;

    if (!promptLine("Enter the path to a .dat file: ", input) || !readGrid(input, grid))
    {
        fprintf(stderr, "Error: could not load the world.\n");
        return EXIT_FAILURE;
    }

    displayGrid(grid, generation);
    Status status = isGridEmpty(grid) ? EMPTY : RUNNING;

    while (status == RUNNING)
    {
        if (!promptLine("Quit? [y/N] ", input) || input[0] == 'y' || input[0] == 'Y')
        {
            status = USER_QUIT;
        }
        else
        {
            status = stepGrid(grid);
            displayGrid(grid, ++generation);
        }
    }

    switch (status)
    {
        case EMPTY:  puts("Simulation over: the world is empty."); break;
        case STABLE: puts("Simulation over: the world is stable."); break;
        default:     puts("Simulation stopped by user."); break;
    }
    return EXIT_SUCCESS;
}
