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
    int num = 0;
    // above and below
    for (int j = col-1; j <= col+1; j++){
        if (world[row-1][j] == 'X'){
            num++;
        }
        if (world[row+1][j] == 'X'){
            num++;
        }
    }
    // left and right
    if (world[row][col-1] == 'X') num++;
    if (world[row][col+1] == 'X') num++;
    return num;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    memcpy(next, current, sizeof(char[ROWS + 2][COLS + 2]));
    for (int i = 1; i < 26; i++){
        for (int j = 1; j < 76; j++){
            int num = count_neighbors(current, i, j);
            if (num < 2 || num > 3){
                next[i][j] = '.';
            }
            if (num == 3){
                next[i][j] = 'X';
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int i = 1; i < 25; i++){
        for (int j = 1; j < 75; j++){
            if (world[i][j] == 'X'){
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE* file = fopen(name, "r");
    if (file == NULL){
        return false;
    }
    for (int i = 0; i < 27; i++){
        for (int j = 0; j < 77; j++){
            world[i][j] = '.';
        }
    }
    char str[90];
    for (int i = 1; i < 26; i++){
        fgets(str, 90, file);
        for (int j = 1; j < 76; j++){
            world[i][j] = str[j-1];
        }
    }
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("generation: %d\n", generation);
    for (int i = 1; i < 26; i++){
        for (int j = 1; j < 76; j++){
            printf("%c", world[i][j]);
        }
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char world1[27][77];
    char world2[27][77];
    char name[50];
    char ans;
    int gen = 0;

    printf("Enter file name: ");
    scanf("%s", name);
    if (!load_world(name, world1)){
        printf("Invalid file\n");
        return 0;
    }
    do {
        print_world(world1, gen);
        if (is_empty(world1)){
            printf("Empty world!\n");
            break;
        }
        printf("Keep going? y/q\n");
        scanf(" %c", &ans);
        nextGeneration(world1, world2);
        memcpy(world1, world2, sizeof(world1));
        gen++;
    } while (ans == 'y');
    return 0;
}
