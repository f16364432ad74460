/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
 */
#include <ctype.h>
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
#define MAX_INPUT 120

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Counts the live cells in a rectangle, corners included. */
int count_area(char world[ROWS + 2][COLS + 2], int top, int left, int bottom, int right)
{
    int alive_count = 0;

    for (int i = top; i <= bottom; i++) {
        for (int j = left; j <= right; j++) {
            if (world[i][j] == ALIVE) {
                alive_count++;
            }
        }
    }
    return alive_count;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    return count_area(world, row - 1, col - 1, row + 1, col + 1) - count_area(world, row, col, row, col);
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j <= COLS; j++) {
            int nearby = count_neighbors(current, i, j);
            char result = DEAD;

            if (current[i][j] == ALIVE) {
                if (nearby == SURVIVE_MIN || nearby == SURVIVE_MAX) {
                    result = ALIVE;
                }
            } else if (nearby == BIRTH) {
                result = ALIVE;
            }
            next[i][j] = result;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    return count_area(world, 1, 1, ROWS, COLS) == 0;
}

/* Returns true if the world has stopped changing. */
bool is_stable(char before[ROWS + 2][COLS + 2], char after[ROWS + 2][COLS + 2])
{
    int old_total = count_area(before, 1, 1, ROWS, COLS);
    int new_total = count_area(after, 1, 1, ROWS, COLS);

    return old_total == new_total;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *source = fopen(name, "rb");

    if (source == NULL) {
        return false;
    }
    for (int i = 1; i <= ROWS; i++) {
        fread(&world[i][1], 1, COLS, source);
        fscanf(source, " ");
    }
    fclose(source);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("========== Generation %d ==========\n", generation);
    for (int i = 1; i <= ROWS; i++) {
        printf("%2d ", i);
        for (int j = 1; j <= COLS; j++) {
            putchar(world[i][j]);
        }
        putchar('\n');
    }
}

/* Keeps asking until the answer is y or q. */
bool ask_continue(void)
{
    char response[MAX_INPUT];

    do {
        printf("Advance one generation? [y/q]: ");
        if (fgets(response, MAX_INPUT, stdin) == NULL) {
            return false;
        }
        response[0] = tolower(response[0]);
    } while (response[0] != 'y' && response[0] != 'q');
    return response[0] == 'y';
}

/* Asks for a world and plays it. */
int main(void)
{
    char world[ROWS + 2][COLS + 2];
    char previous[ROWS + 2][COLS + 2];
    char file_name[MAX_INPUT] = "";
    int generation = 0;

    memset(world, DEAD, sizeof(world));
    printf("Input file: ");
    fgets(file_name, MAX_INPUT, stdin);
    strtok(file_name, "\n");
    if (!load_world(file_name, world)) {
        printf("Failed to open the input file.\n");
        return 1;
    }

    print_world(world, generation);
    while (!is_empty(world) && ask_continue()) {
        memcpy(previous, world, sizeof(world));
        nextGeneration(previous, world);
        generation++;
        print_world(world, generation);
        if (is_stable(previous, world)) {
            printf("The world has stabilized.\n");
            break;
        }
    }
    if (is_empty(world)) {
        printf("The world is now empty.\n");
    }
    return 0;
}
