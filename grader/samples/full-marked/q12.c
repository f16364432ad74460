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

enum status { RUNNING, QUIT, EXTINCT, FROZEN };

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    int tally = 0;
    for (int k = 0; k < 9; k++) {
        // k = 4 is the centre of the square
        if (k != 4 && world[row - 1 + k / 3][col - 1 + k % 3] == ALIVE) {
            tally++;
        }
    }
    return tally;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]) {
    for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j < COLS; j++) {
            int tally = count_neighbors(current, i + 1, j + 1);
            bool lives;
            if (current[i + 1][j + 1] == ALIVE) {
                lives = SURVIVE_MIN <= tally && tally <= SURVIVE_MAX;
            } else {
                lives = tally == BIRTH;
            }
            next[i + 1][j + 1] = lives ? ALIVE : DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2]) {
    for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j < COLS; j++) {
            if (world[i + 1][j + 1] == ALIVE) {
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2]) {
    FILE *handle = fopen(name, "r");
    if (handle != NULL) {
        char rowText[COLS + 5];
        for (int i = 0; i < ROWS; i++) {
            if (fgets(rowText, sizeof(rowText), handle) == NULL) {
                fclose(handle);
                return false;
            }
            strncpy(world[i + 1] + 1, rowText, COLS);
        }
        return true;
    }
    return false;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation) {
    for (int i = 0; i < ROWS; i++) {
        fwrite(world[i + 1] + 1, 1, COLS, stdout);
        printf("\n");
    }
    printf("That was generation %d.\n", generation);
}

/* Asks for a world and plays it. */
int main(void) {
    char shown[ROWS + 2][COLS + 2];
    char last[ROWS + 2][COLS + 2];
    char typed[256];
    enum status state = RUNNING;

    memset(shown, DEAD, sizeof(shown));
    memset(last, DEAD, sizeof(last));

    printf("Starting world: ");
    if (scanf("%255s", typed) != 1 || !load_world(typed, shown)) {
        printf("Unable to read that file.\n");
        return 2;
    }

    for (int step = 0; state == RUNNING; step++) {
        print_world(shown, step);
        if (is_empty(shown)) {
            state = EXTINCT;
        } else if (memcmp(shown, last, sizeof(shown)) == 0) {
            state = FROZEN;
        } else {
            printf("Next (y) or quit (q)?\n");
            if (scanf("%255s", typed) != 1 || typed[0] == 'q') {
                state = QUIT;
            } else {
                memcpy(last, shown, sizeof(shown));
                nextGeneration(last, shown);
            }
        }
    }

    switch (state) {
        case EXTINCT:
            printf("Life has died out.\n");
            break;
        case FROZEN:
            printf("Life is frozen in place.\n");
            break;
        default:
            printf("Goodbye.\n");
    }
    return 0;
}
