/*
 * Conway's Game of Life
 * Reads a universe from a file and evolves it.
 */
#include <stdio.h>
#include <string.h>

#define UNIVERSE_ROWS 25
#define UNIVERSE_COLS 75
#define ON 'X'
#define OFF '.'

/* Border of one cell on every side, always OFF */
typedef char Universe[UNIVERSE_ROWS + 2][UNIVERSE_COLS + 2];

int surrounding(Universe u, int row, int col)
{
    int on = 0;
    for (int i = -1; i <= 1; i++) {
        on += u[row - 1][col + i] == ON;
        on += u[row + 1][col + i] == ON;
    }
    on += u[row][col - 1] == ON;
    on += u[row][col + 1] == ON;
    return on;
}

int vacant(Universe u)
{
    for (int row = 1; row <= UNIVERSE_ROWS; row++) {
        for (int col = 1; col <= UNIVERSE_COLS; col++) {
            if (u[row][col] == ON) {
                return 0;
            }
        }
    }
    return 1;
}

/* Works out 'after' from 'before' */
void evolve(Universe before, Universe after)
{
    memset(after, OFF, sizeof(Universe));
    for (int row = 1; row <= UNIVERSE_ROWS; row++) {
        for (int col = 1; col <= UNIVERSE_COLS; col++) {
            int on = surrounding(before, row, col);
            if (on == 3 || (on == 2 && before[row][col] == ON)) {
                after[row][col] = ON;
            }
        }
    }
}

void display(Universe u)
{
    for (int row = 1; row <= UNIVERSE_ROWS; row++) {
        printf("%.*s\n", UNIVERSE_COLS, &u[row][1]);
    }
}

int main(void)
{
    Universe present, past;
    char filename[240];
    char again = 'y';
    int generation = 0;

    printf("Universe file: ");
    scanf("%239s", filename);
    FILE *fin = fopen(filename, "r");
    if (fin == NULL) {
        printf("Failed to open %s\n", filename);
        return 1;
    }
    memset(present, OFF, sizeof(Universe));
    for (int row = 1; row <= UNIVERSE_ROWS; row++) {
        for (int col = 1; col <= UNIVERSE_COLS; col++) {
            fscanf(fin, " %c", &present[row][col]);
        }
    }
    fclose(fin);

    do {
        memcpy(past, present, sizeof(Universe));
        evolve(past, present);
        generation++;

        printf("Generation %d\n", generation);
        display(present);

        if (vacant(present)) {
            printf("The universe is empty.\n");
            break;
        }
        if (memcmp(past, present, sizeof(Universe)) == 0) {
            printf("The universe is frozen.\n");
            break;
        }
        printf("Evolve again (y/n)? ");
        if (scanf(" %c", &again) != 1) {
            break;
        }
    } while (again != 'n');

    return 0;
}
