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

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int count = 0;
    for (int x = -1; x <= 1; x++) {
        for (int y = -1; y <= 1; y++) {
            if (x == 0 && y == 0) {
                count = count + 0;
            } else if (world[row + x][col + y] == 'X') {
                count = count + 1;
            }
        }
    }
    return count;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int x = 1; x <= 25; x++) {
        for (int y = 1; y <= 75; y++) {
            int count = count_neighbors(current, x, y);
            if (current[x][y] == 'X' && (count == 2 || count == 3)) {
                next[x][y] = 'X';
            } else if (current[x][y] == '.' && count == 3) {
                next[x][y] = 'X';
            } else {
                next[x][y] = '.';
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int x = 0; x < 27; x++) {
        for (int y = 0; y < 77; y++) {
            if (world[x][y] == 'X') {
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *myFile;
    myFile = fopen(name, "r");
    if (myFile == NULL) {
        return false;
    }
    for (int x = 0; x < 25; x++) {
        for (int y = 0; y < 75; y++) {
            char letter;
            fscanf(myFile, " %c", &letter);
            world[x][y] = letter;
        }
    }
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int x = 0; x < 25; x++) {
        for (int y = 0; y < 75; y++) {
            printf("%c", world[x][y]);
        }
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char board[27][77];
    char board2[27][77];
    char name[40];
    char userInput;
    int generation = 1;

    for (int x = 0; x < 27; x++) {
        for (int y = 0; y < 77; y++) {
            board[x][y] = '.';
            board2[x][y] = '.';
        }
    }
    printf("What is the file name? ");
    scanf("%s", name);
    if (load_world(name, board) == false) {
        printf("File not found!\n");
        return 0;
    }
    print_world(board, generation);
    while (is_empty(board) == false) {
        printf("Keep going? (y/q) ");
        scanf(" %c", &userInput);
        if (userInput == 'q') {
            return 0;
        }
        nextGeneration(board, board2);
        generation++;
        print_world(board2, generation);
        if (board == board2) {
            printf("Nothing changed!\n");
            return 0;
        }
        for (int x = 1; x <= 25; x++) {
            for (int y = 1; y <= 75; y++) {
                board[x][y] = board2[x][y];
            }
        }
    }
    printf("The world is empty!\n");
    return 0;
}
