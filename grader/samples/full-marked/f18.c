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
    int z = 0;
    for (int u = row - 1; u <= row + 1; u++){
        for (int v = col - 1; v <= col + 1; v++){
            if (u == row && v == col) continue;
            if (world[u][v] == ALIVE) z++;
    }}
    return z;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int u = 1; u <= ROWS; u++){
        for (int v = 1; v <= COLS; v++){
            int z = count_neighbors(current, u, v);
            if (z == SURVIVE_MIN || z == SURVIVE_MAX || z == BIRTH)
                next[u][v] = ALIVE;
            else
                next[u][v] = DEAD;
    }}
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int u = 1; u <= ROWS; u++){
        for (int v = 1; v <= COLS; v++){
            if (world[u][v] == ALIVE) return false;
    }}
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    bool ok = false;
    FILE *p = fopen(name, "r");
    if (p != NULL){
        for (int u = 1; u <= ROWS; u++){
            for (int v = 1; v <= COLS; v++){
                fscanf(p, " %c", &world[u][v]);
        }}
        ok = true;
    }
    fclose(p);
    return ok;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Gen %d\n", generation);
    for (int u = 1; u <= ROWS; u++){
        for (int v = 1; v <= COLS; v++){
            printf("%c", world[u][v]);
        }
        printf("\n");
    }
}

bool no_change(char one[ROWS + 2][COLS + 2], char two[ROWS + 2][COLS + 2])
{
    for (int u = 1; u <= ROWS; u++){
        for (int v = 1; v <= COLS; v++){
            if (one[u][v] != two[u][v]) return false;
        }
    return true;
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char one[ROWS + 2][COLS + 2], two[ROWS + 2][COLS + 2];
    char name[50], go;
    int number = 0;
    bool finished = false;
    for (int u = 0; u < ROWS + 2; u++){
        for (int v = 0; v < COLS + 2; v++){
            one[u][v] = DEAD;
            two[u][v] = DEAD;
    }}

    printf("File to open: ");
    scanf("%49s", name);
    if (!load_world(name, one)){
        printf("No such file\n");
        return 1;
    }
    while (true){
        print_world(one, number);
        if (is_empty(one)){
            printf("World is empty\n");
            break;
        }
        if (finished) break;
        printf("y = next, q = quit: ");
        scanf(" %c", &go);
        if (go == 'q') break;
        nextGeneration(one, two);
        finished = no_change(one, two);
        memcpy(one, two, sizeof(one));
        number++;
    }
    return 0;
}
