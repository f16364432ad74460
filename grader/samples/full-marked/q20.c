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
    int x = 0;
    for (int i = row - 1; i <= row + 1; i++) {
        if (world[i][col - 1] == ALIVE) x++;
        if (world[i][col + 1] == ALIVE) x++;
        if (i != row && world[i][col] == ALIVE) x++;
    }
    return x;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    memcpy(next, current, sizeof(char[ROWS + 2][COLS + 2]));
    for (int i = 1; i <= ROWS; i++) {
      for (int j = 1; j <= COLS; j++) {
        int adj = count_neighbors(next, i, j);
        if (current[i][j] == ALIVE && adj < SURVIVE_MIN) next[i][j] = DEAD;
        if (current[i][j] == ALIVE && adj > SURVIVE_MAX) next[i][j] = DEAD;
        if (current[i][j] == DEAD && adj == BIRTH) next[i][j] = ALIVE;
      }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++) {
        int j = 1;
        while (j <= COLS && world[i][j] == DEAD) j++;
        if (j <= COLS) return false;
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE * fh = fopen(name, "r");
    if (fh == NULL) return false;

    memset(world, DEAD, (ROWS + 2) * (COLS + 2));
    for (int i = 1; i <= ROWS; i++) {
        fscanf(fh, " %75c", &world[i][1]);
    }
    fclose(fh);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("~ generation %d ~\n", generation);
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j <= COLS; j++) printf("%c", world[i][j]);
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char map[ROWS + 2][COLS + 2];
    char map2[ROWS + 2][COLS + 2];
    char entry[100];
    int round = 0;

    printf("hi! give me a file: ");
    scanf("%99s", entry);

    if (load_world(entry, map)) {
        print_world(map, round);
        while (!is_empty(map)) {
            printf("more? (y/q) ");
            scanf("%99s", entry);
            if (strcmp(entry, "y") != 0) return 0;

            nextGeneration(map, map2);
            print_world(map2, round + 1);
            if (!memcmp(map, map2, sizeof(map))) {
                printf("it stopped moving\n");
                return 0;
            }
            memcpy(map, map2, sizeof(map));
        }
        printf("they all died :(\n");
    }
    return 0;
}
