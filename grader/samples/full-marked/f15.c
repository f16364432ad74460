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
    int neighbours = 0;
    int r = row - 1;
    while (r <= row + 1) {
        int c = col - 1;
        while (c <= col + 1) {
            if (r == row && c == col) {
                // thats me
            } else if (world[r][c] == ALIVE) {
                neighbours++;
            }
            c++;
        }
        r++;
    }
    return neighbours;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int neighbours = count_neighbors(current, r, c);
            //printf("%d ", neighbours);
            if (current[r][c] == ALIVE && neighbours >= SURVIVE_MIN || neighbours == SURVIVE_MAX) {
                next[r][c] = ALIVE;
            } else if (current[r][c] == DEAD && neighbours == BIRTH) {
                next[r][c] = ALIVE;
            } else {
                next[r][c] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int howmany = 0;
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            if (world[r][c] == ALIVE) howmany++;
        }
    }
    if (howmany > 0) {
        return false;
    }
    return true;
}

void readFile(char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *myfile = fopen(name, "r");
    if (myfile == NULL) {
        printf("File could not be opened!\n");
    }
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            world[r][c] = fgetc(myfile);
        }
        if (fgetc(myfile) == '\r') fgetc(myfile);
    }
    fclose(myfile);
}

void printBoard(char world[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            printf("%c", world[r][c]);
        }
        printf("\n");
    }
}

int main(void)
{
    char life[ROWS + 2][COLS + 2];
    char oldlife[ROWS + 2][COLS + 2];
    char name[40];
    char letter = 'y';
    int round = 0;
    int unused;

    for (int r = 0; r <= ROWS + 1; r++)
        for (int c = 0; c <= COLS + 1; c++)
            life[r][c] = oldlife[r][c] = DEAD;

    printf("Hi! Give me a file: ");
    scanf("%39s", name);
    readFile(name, life);

    while (letter != 'q') {
        printf("Generation %d\n", round);
        printBoard(life);
        if (is_empty(life)) {
            printf("They are all dead :(\n");
            letter = 'q';
        } else if (memcmp(life, oldlife, sizeof life) == 0) {
            printf("Nothing is happening anymore\n");
            letter = 'q';
        } else {
            printf("again? (y or q) ");
            scanf(" %c", &letter);
            memcpy(oldlife, life, sizeof life);
            nextGeneration(oldlife, life);
            round++;
        }
    }
    return 0;
}
