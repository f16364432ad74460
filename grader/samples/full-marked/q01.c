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

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int total = 0;
    for (int dr = -1; dr <= 1; dr++) {
        for (int dc = -1; dc <= 1; dc++) {
            if (dr == 0 && dc == 0) {
                continue;
            }
            if (world[row + dr][col + dc] == ALIVE) {
                total++;
            }
        }
    }
    return total;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int around = count_neighbors(current, r, c);
            if (current[r][c] == ALIVE) {
                if (around < SURVIVE_MIN || around > SURVIVE_MAX) {
                    next[r][c] = DEAD;
                } else {
                    next[r][c] = ALIVE;
                }
            } else if (around == BIRTH) {
                next[r][c] = ALIVE;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            if (world[r][c] == ALIVE) {
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    char line[128];
    FILE *in = fopen(name, "r");
    if (in == NULL) {
        return false;
    }
    for (int r = 1; r <= ROWS && fgets(line, sizeof line, in) != NULL; r++) {
        memcpy(&world[r][1], line, COLS);
    }
    fclose(in);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int r = 1; r <= ROWS; r++) {
        printf("%.*s\n", COLS, &world[r][1]);
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char boards[2][ROWS + 2][COLS + 2];
    char name[200], reply[20];
    int now = 0;
    int generation = 0;

    memset(boards, DEAD, sizeof boards);
    printf("World file: ");
    fgets(name, sizeof name, stdin);
    name[strcspn(name, "\n")] = '\0';
    if (!load_world(name, boards[now])) {
        printf("Could not open %s\n", name);
        return 1;
    }

    while (true) {
        print_world(boards[now], generation);
        if (is_empty(boards[now])) {
            printf("The world is empty.\n");
            break;
        }
        if (generation > 0 && memcmp(boards[0], boards[1], sizeof boards[0]) == 0) {
            printf("The world is stable.\n");
            break;
        }
        printf("Continue? (y/q) ");
        if (fgets(reply, sizeof reply, stdin) == NULL || reply[0] == 'q') {
            break;
        }
        /* the two boards take turns */
        nextGeneration(boards[now], boards[1 - now]);
        now = 1 - now;
        generation++;
    }
    return 0;
}
