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
    int m, n, alive = 0;
    for (m = row-1; m <= row+1; m++) {
        for (n = col-1; n <= col+1; n++) {
            if (m != row || n != col) {
                if (world[m][n] == ALIVE) {
                    alive++;
                }
            }
        }
    }
    return (alive);
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    int m, n, nb;
    for (m = 1; m <= ROWS; m++) {
        for (n = 1; n <= COLS; n++) {
            nb = count_neighbors(current, m, n);
            if (nb == 3 || (nb == 2 && current[m][n] == ALIVE)) {
                next[m][n] = ALIVE;
            }
            else {
                next[m][n] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    /*
     * TODO: write this function last.
     * What would prove that a world is not empty? When can you be sure that it is?
     */
    int m, n;
    for (m = 1; m <= ROWS; m++) {
        for (n = 1; n <= COLS; n++) {
            if (world[m][n] == ALIVE) {
                return false;
            }
            else {
                return true;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *input;
    char lines[ROWS][COLS + 3];
    int m, n;

    if ((input = fopen(name, "r")) == NULL) {
        return false;
    }
    for (m = 0; m < ROWS; m++) {
        fgets(lines[m], COLS + 3, input);
    }
    fclose(input);

    for (m = 0; m < ROWS + 2; m++) {
        for (n = 0; n < COLS + 2; n++) {
            if (m == 0 || n == 0 || m == ROWS + 1 || n == COLS + 1) {
                world[m][n] = DEAD;
            }
            else {
                world[m][n] = lines[m-1][n-1];
            }
        }
    }
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    int m, n;
    printf("Current generation = %d\n", generation);
    for (m = 1; m <= ROWS; m++) {
        for (n = 1; n <= COLS; n++) {
            printf("%c", world[m][n]);
        }
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char arr1[ROWS + 2][COLS + 2], arr2[ROWS + 2][COLS + 2];
    char file[64], go;
    int generation = 0, done = 0;

    printf("File to open --> ");
    scanf("%63s", file);
    if (!load_world(file, arr1)) {
        printf("File open failed\n");
        return (1);
    }
    memcpy(arr2, arr1, sizeof(arr1));
    print_world(arr1, generation);

    while (!done) {
        if (is_empty(arr1)) {
            printf("Nothing is alive\n");
            done = 1;
        }
        else if (generation > 0 && arr1 == arr2) {
            printf("Nothing changed\n");
            done = 1;
        }
        else {
            printf("y or q --> ");
            scanf(" %c", &go);
            if (go == 'y') {
                memcpy(arr2, arr1, sizeof(arr1));
                nextGeneration(arr2, arr1);
                generation++;
                print_world(arr1, generation);
            }
            else {
                done = 1;
            }
        }
    }
    return (0);
}
