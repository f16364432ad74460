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

char gameBoard[ROWS + 2][COLS + 2];
char tempBoard[ROWS + 2][COLS + 2];

// throws away the rest of what was typed
void flushLine() {
    int c = getchar();
    while (c != '\n' && c != EOF) {
        c = getchar();
    }
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int howMany = 0;
    for (int a = 0; a < 9; a++) {
        if (a != 4 && world[row - 1 + a / 3][col - 1 + a % 3] == ALIVE) {
            howMany++;
        }
    }
    return howMany;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int a = 1; a <= ROWS; a++) {
        for (int b = 1; b <= COLS; b++) {
            int howMany = count_neighbors(current, a, b);
            if (current[a][b] == DEAD) {
                if (howMany == 3) next[a][b] = ALIVE;
                else next[a][b] = DEAD;
            }
            else {
                if (howMany == 2 || howMany == 3) next[a][b] = ALIVE;
                else next[a][b] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int a = 1; a <= ROWS; a++) {
        for (int b = 1; b <= COLS; b++) {
            if (world[a][b] == ALIVE) return 0;
        }
    }
    return 1;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE* theFile = fopen(name, "r");
    if (theFile == NULL) return false;

    for (int a = 0; a < ROWS + 2; a++) {
        for (int b = 0; b < COLS + 2; b++) {
            world[a][b] = DEAD;
        }
    }
    for (int a = 1; a <= ROWS; a++) {
        for (int b = 1; b <= COLS; b++) {
            int c = fgetc(theFile);
            while (c == '\n' || c == '\r') c = fgetc(theFile);
            world[a][b] = c;
        }
    }
    fclose(theFile);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("This is generation %d\n", generation);
    for (int a = 1; a <= ROWS; a++) {
        for (int b = 1; b <= COLS; b++) {
            printf("%c", world[a][b]);
        }
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char fileName[100];
    int turn = 0;
    int changed = 1;

    memset(tempBoard, DEAD, sizeof(tempBoard));
    printf("Type the file name: ");
    scanf("%99[^\n]", fileName);
    flushLine();
    if (!load_world(fileName, gameBoard)) {
        printf("I can't open that file.\n");
        return 0;
    }

    while (1) {
        print_world(gameBoard, turn);
        if (is_empty(gameBoard)) {
            printf("The world is empty, game over.\n");
            return 0;
        }
        if (changed == 0) {
            printf("Same as last time, game over.\n");
            return 0;
        }
        printf("Next one? (y or q) ");
        char pick = getchar();
        flushLine();
        if (pick != 'y') return 0;

        nextGeneration(gameBoard, tempBoard);
        changed = 0;
        for (int a = 1; a <= ROWS; a++) {
            for (int b = 1; b <= COLS; b++) {
                if (gameBoard[a][b] != tempBoard[a][b]) changed = 1;
                gameBoard[a][b] = tempBoard[a][b];
            }
        }
        turn++;
    }
}
