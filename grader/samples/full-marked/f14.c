/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The size of the world. */
#define ROWS 25
#define COLS 75

/* The rules, as numbers of live neighbours. Change them and watch! */
#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

/*
 * Cells are [1..ROWS][1..COLS]. Rows 0 and ROWS + 1 and columns 0 and COLS + 1
 * are the border. It is always DEAD, so every cell has eight neighbours.
 */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* How many cells are alive in total. */
int population(char world[ROWS + 2][COLS + 2])
{
    int cells = 0;
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            if (world[row][col] == ALIVE) {
                cells++;
            }
        }
    }
    return cells;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int cells = 0;
    for (int r = row - 1; r <= row + 1; r++) {
        for (int c = col - 1; c <= col + 1; c++) {
            if (r != row || c != col) {
                if (world[r][c] == ALIVE) {
                    cells++;
                }
            }
        }
    }
    return cells;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    memcpy(next, current, sizeof(char[ROWS + 2][COLS + 2]));
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            int nb = count_neighbors(current, row, col);
            if (nb == BIRTH) {
                next[row][col] = ALIVE;
            } else if (nb != SURVIVE_MIN) {
                next[row][col] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    return population(world) == 0;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *dat = fopen(name, "r");
    if (dat == NULL) {
        return false;
    }
    memset(world, DEAD, sizeof(char[ROWS + 2][COLS + 2]));

    int row = 1, col = 1, symbol;
    while ((symbol = fgetc(dat)) != EOF) {
        if (symbol == '\n') {
            row++;
            col = 1;
        } else if (symbol != '\r') {
            world[row][col++] = symbol;
        }
    }
    fclose(dat);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            putchar(world[row][col]);
        }
        putchar('\n');
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char present[ROWS + 2][COLS + 2];
    char future[ROWS + 2][COLS + 2];
    char path[150];
    char response = 'y';
    int step = 0;
    int before = -1;

    printf("Load which world? ");
    scanf("%149s", path);
    if (!load_world(path, present)) {
        printf("Could not open %s.\n", path);
        return 1;
    }

    while (response != 'q') {
        print_world(present, step);
        if (is_empty(present)) {
            printf("The world is empty.\n");
            break;
        }
        if (population(present) == before) {
            printf("The world is stable.\n");
            break;
        }
        printf("Go on? (y/q) ");
        scanf(" %c", &response);

        before = population(present);
        nextGeneration(present, future);
        memcpy(present, future, sizeof(present));
        step++;
    }
    return 0;
}
