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
    int c = 0;
    if (world[row+1][col] == ALIVE) {c++;}
    if (world[row-1][col] == ALIVE) {c++;}
    if (world[row][col+1] == ALIVE) {c++;}
    if (world[row][col-1] == ALIVE) {c++;}
    if (world[row+1][col+1] == ALIVE) {c++;}
    if (world[row-1][col-1] == ALIVE) {c++;}
    if (world[row+1][col-1] == ALIVE) {c++;}
    if (world[row-1][col+1] == ALIVE) {c++;}
    return c;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j <= COLS; j++) {
            int c = count_neighbors(current, i, j);
            if (current[i][j] == ALIVE) {
                if (c < 2) {next[i][j] = DEAD;}
                if (c > 3) {next[i][j] = DEAD;}
            }
            else {
                if (c == 3) {next[i][j] = ALIVE;}
                else {next[i][j] = DEAD;}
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
    (void)world;
    return false;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *f = fopen(name, "r");
    char temp[1000];
    if (f == NULL) {return false;}
    for (int i = 1; i <= ROWS; i++) {
        fgets(temp, 1000, f);
        for (int j = 1; j <= COLS; j++) {
            world[i][j] = temp[j-1];
        }
    }
    fclose(f);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j <= COLS; j++) {
            printf("%c", world[i][j]);
        }
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char world[ROWS + 2][COLS + 2];
    char world2[ROWS + 2][COLS + 2];
    char name[30];
    char yq = 'y';
    int generation = 0;
    memset(world, '.', sizeof(world));
    memset(world2, '.', sizeof(world2));
    printf("file name: ");
    scanf("%s", name);
    if (load_world(name, world) == false) {
        printf("cant open file\n");
        return 0;
    }
    while (yq == 'y') {
        print_world(world, generation);
        printf("y or q: ");
        scanf(" %c", &yq);
        nextGeneration(world, world2);
        memcpy(world, world2, sizeof(world));
    }
    return 0;
}
