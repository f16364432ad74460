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

#define LINE_LENGTH 200

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Tells whether one cell is alive. */
static bool alive_at(char world[ROWS + 2][COLS + 2], int row, int col)
{
    return world[row][col] == ALIVE;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int amount = 0;
    for (int offset = -1; offset <= 1; offset++) {
        amount += alive_at(world, row + offset, col - 1);
        amount += alive_at(world, row + offset, col + 1);
    }
    return amount + alive_at(world, row - 1, col) + alive_at(world, row + 1, col);
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            const int amount = count_neighbors(current, row, col);
            if (!alive_at(current, row, col)) {
                next[row][col] = amount == BIRTH ? ALIVE : DEAD;
            } else if (SURVIVE_MIN <= amount && amount <= SURVIVE_MAX) {
                next[row][col] = ALIVE;
            } else {
                next[row][col] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    bool seen = false;
    for (int row = 1; row <= ROWS && !seen; row++) {
        for (int col = 1; col <= COLS && !seen; col++) {
            seen = alive_at(world, row, col);
        }
    }
    return !seen;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *world_file = fopen(name, "r");
    if (world_file == NULL) {
        return false;
    }

    char line[LINE_LENGTH];
    for (int row = 1; row <= ROWS && fgets(line, LINE_LENGTH, world_file) != NULL; row++) {
        for (int col = 1; col <= COLS; col++) {
            world[row][col] = line[col] == ALIVE ? ALIVE : DEAD;
        }
    }
    fclose(world_file);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int row = 1; row <= ROWS; row++) {
        printf("| ");
        for (int col = 1; col <= COLS; col++) {
            putchar(world[row][col]);
        }
        printf(" |\n");
    }
}

/* Decides whether the game is finished, and says why. */
static bool game_over(char world[ROWS + 2][COLS + 2], char last[ROWS + 2][COLS + 2])
{
    if (is_empty(world)) {
        printf("The world is empty.\n");
        return true;
    }
    if (memcmp(world, last, sizeof(char[ROWS + 2][COLS + 2])) == 0) {
        printf("The world is the same as before.\n");
        return true;
    }
    return false;
}

/* Asks for a world and plays it. */
int main(void)
{
    char world[ROWS + 2][COLS + 2];
    char last[ROWS + 2][COLS + 2];
    char entry[LINE_LENGTH] = "";
    int generation = 0;

    memset(world, DEAD, sizeof world);
    memset(last, DEAD, sizeof last);

    printf("Please enter a .dat file: ");
    fgets(entry, LINE_LENGTH, stdin);
    entry[strcspn(entry, "\n")] = '\0';
    if (!load_world(entry, world)) {
        printf("Cannot open %s.\n", entry);
        return 1;
    }

    print_world(world, generation);
    while (!game_over(world, last)) {
        printf("Enter y to advance or q to quit: ");
        if (fgets(entry, LINE_LENGTH, stdin) == NULL || strcmp(entry, "q\n") == 0) {
            break;
        }
        memcpy(last, world, sizeof world);
        nextGeneration(last, world);
        generation++;
        print_world(world, generation);
    }
    return 0;
}
