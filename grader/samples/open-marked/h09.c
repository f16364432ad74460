/*****************************************
 * Program: life.c
 * Purpose: simulate Conway's Game of Life
 *****************************************/
#include <stdio.h>
#include <stdlib.h>

#define MAX_ROW 25
#define MAX_COL 75
#define TRUE 1
#define FALSE 0

void load_grid(int grid[][MAX_COL]);
void show_grid(int grid[][MAX_COL], int number);
void advance(int grid[][MAX_COL]);
int num_neighbors(int grid[][MAX_COL], int row, int col);
int num_alive(int grid[][MAX_COL]);
int grid_empty(int grid[][MAX_COL]);

int main(void)
{
    int grid[MAX_ROW][MAX_COL];
    int number = 0;
    int done = FALSE;
    int before, after;
    char response;

    load_grid(grid);
    show_grid(grid, number);

    while (!done) {
        if (grid_empty(grid)) {
            printf("All of the cells have died. The world is empty.\n");
            done = TRUE;
        } else {
            printf("Would you like to see another generation? (y or n) ");
            scanf(" %c", &response);
            if (response == 'y' || response == 'Y') {
                before = num_alive(grid);
                advance(grid);
                after = num_alive(grid);
                number++;
                show_grid(grid, number);
                if (before == after) {
                    printf("The world did not change.\n");
                    done = TRUE;
                }
            } else {
                done = TRUE;
            }
        }
    }
    return 0;
}

/* Ask for the file and fill in the grid */
void load_grid(int grid[][MAX_COL])
{
    char name[FILENAME_MAX];
    char buffer[128];
    FILE *data;
    int row, col;

    printf("Name of input file: ");
    scanf("%s", name);
    if ((data = fopen(name, "r")) == NULL) {
        printf("Unable to open %s.\n", name);
        exit(EXIT_FAILURE);
    }
    for (row = 0; row < MAX_ROW; row++) {
        fgets(buffer, 128, data);
        for (col = 0; col < MAX_COL; col++)
            grid[row][col] = buffer[col] == 'X' ? 1 : 0;
    }
    fclose(data);
}

/* Print one generation */
void show_grid(int grid[][MAX_COL], int number)
{
    int row, col;

    printf("Generation number %d\n", number);
    for (row = 0; row < MAX_ROW; row++) {
        for (col = 0; col < MAX_COL; col++)
            putchar(grid[row][col] ? 'X' : '.');
        putchar('\n');
    }
}

/* Apply the rules once */
void advance(int grid[][MAX_COL])
{
    int copy[MAX_ROW][MAX_COL];
    int row, col;

    for (row = 0; row < MAX_ROW; row++)
        for (col = 0; col < MAX_COL; col++)
            copy[row][col] = grid[row][col];

    for (row = 0; row < MAX_ROW; row++)
        for (col = 0; col < MAX_COL; col++)
            switch (num_neighbors(copy, row, col)) {
            case 2:
                break;
            case 3:
                grid[row][col] = 1;
                break;
            default:
                grid[row][col] = 0;
            }
}

int num_neighbors(int grid[][MAX_COL], int row, int col)
{
    int r, c, sum = 0;

    for (r = row - 1; r <= row + 1; r++)
        for (c = col - 1; c <= col + 1; c++)
            if (r >= 0 && r < MAX_ROW && c >= 0 && c < MAX_COL)
                sum += grid[r][c];
    return sum - grid[row][col];
}

int num_alive(int grid[][MAX_COL])
{
    int row, col, sum = 0;

    for (row = 0; row < MAX_ROW; row++)
        for (col = 0; col < MAX_COL; col++)
            sum += grid[row][col];
    return sum;
}

int grid_empty(int grid[][MAX_COL])
{
    return num_alive(grid) == 0;
}
