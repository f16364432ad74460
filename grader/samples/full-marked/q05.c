/*
 * Conway's Game of Life.
 * Lab 6: two dimensional arrays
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
bool load_world(const char name[], char world[ROWS + 2][COLS + 2]);
void print_world(char world[ROWS + 2][COLS + 2], int generation);
void copyWorld(char source[ROWS + 2][COLS + 2], char target[ROWS + 2][COLS + 2]);
bool userWantsToQuit(void);

/* Asks for a world and plays it. */
int main(void)
{
    char today[ROWS + 2][COLS + 2];
    char tomorrow[ROWS + 2][COLS + 2];
    char fileName[101];
    int day = 0;
    bool playing = true;

    memset(today, DEAD, sizeof(today));
    memset(tomorrow, DEAD, sizeof(tomorrow));

    printf("Welcome to the Game of Life!\n");
    printf("What file would you like to load? ");
    fgets(fileName, sizeof(fileName), stdin);
    fileName[strlen(fileName) - 1] = '\0';

    if (load_world(fileName, today) == false) {
        printf("Sorry, I was unable to open \"%s\".\n", fileName);
        return 1;
    }
    print_world(today, day);

    while (playing) {
        if (is_empty(today)) {
            printf("There are no living cells left.\n");
            playing = false;
        }
        else if (userWantsToQuit()) {
            printf("Thanks for playing!\n");
            playing = false;
        }
        else {
            nextGeneration(today, tomorrow);
            day++;
            print_world(tomorrow, day);
            if (memcmp(today, tomorrow, sizeof(today)) == 0) {
                printf("The colony has settled down.\n");
                playing = false;
            }
            copyWorld(tomorrow, today);
        }
    }
    return 0;
}

/* Asks the user what to do. */
bool userWantsToQuit(void)
{
    char choice = 'q';
    printf("Would you like to see the next generation (y or q)? ");
    scanf("%c", &choice);
    return choice == 'q' || choice == 'Q';
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int rowStep[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
    int colStep[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
    int living = 0;

    for (int k = 0; k < 8; k++) {
        if (world[row + rowStep[k]][col + colStep[k]] == ALIVE) {
            living++;
        }
    }
    return living;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            int living = count_neighbors(current, row, col);
            bool survives = current[row][col] == ALIVE && living >= SURVIVE_MIN && living <= SURVIVE_MAX;
            bool born = current[row][col] == DEAD && living == BIRTH;
            next[row][col] = (survives || born) ? ALIVE : DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            if (world[row][col] != DEAD) {
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *inputFile = fopen(name, "r");
    int cellsRead = 0;
    int symbol;

    if (inputFile == NULL) {
        return false;
    }
    while (cellsRead < ROWS * COLS && (symbol = fgetc(inputFile)) != EOF) {
        if (symbol == ALIVE || symbol == DEAD) {
            world[cellsRead / COLS + 1][cellsRead % COLS + 1] = symbol;
            cellsRead++;
        }
    }
    fclose(inputFile);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("\nThis is generation %d:\n", generation);
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            printf("%c", world[row][col] == ALIVE ? '*' : '-');
        }
        printf("\n");
    }
}

/* Makes target the same as source. */
void copyWorld(char source[ROWS + 2][COLS + 2], char target[ROWS + 2][COLS + 2])
{
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            target[row][col] = source[row][col];
        }
    }
}
