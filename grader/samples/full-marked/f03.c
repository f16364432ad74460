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

void fill_dead(char w[ROWS + 2][COLS + 2])
{
    for (int y = 0; y <= ROWS + 1; y++)
        for (int x = 0; x <= COLS + 1; x++)
            w[y][x] = DEAD;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int total = 0;
    for (int y = row - 1; y <= row + 1; y++)
        for (int x = col - 1; x <= col + 1; x++)
            if (world[y][x] == ALIVE)
                total++;
    if (world[row][col] == ALIVE)
        total--;
    return total;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    fill_dead(next);
    for (int y = 1; y <= ROWS; y++)
        for (int x = 1; x <= COLS; x++) {
            int total = count_neighbors(current, y, x);
            if (current[y][x] == ALIVE && total >= SURVIVE_MIN && total <= SURVIVE_MAX)
                next[y][x] = ALIVE;
            if (current[y][x] != ALIVE && total == BIRTH)
                next[y][x] = ALIVE;
        }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int y = 1; y <= ROWS; y++)
        for (int x = 1; x <= COLS; x++)
            if (world[y][x] == ALIVE)
                return false;
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *in = fopen(name, "r");
    if (!in)
        return false;
    fill_dead(world);
    for (int y = 1; y <= ROWS; y++) {
        for (int x = 1; x <= COLS; x++)
            world[y][x] = fgetc(in);
        fgetc(in); // end of the line
    }
    fclose(in);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int y = 1; y <= ROWS; y++) {
        for (int x = 1; x <= COLS; x++)
            putchar(world[y][x]);
        putchar('\n');
    }
}

// copies b into a and says if anything was different
bool update(char a[ROWS + 2][COLS + 2], char b[ROWS + 2][COLS + 2])
{
    bool different = false;
    for (int y = 1; y <= ROWS; y++)
        for (int x = 1; x <= COLS; x++)
            if (a[y][x] != b[y][x]) {
                a[y][x] = b[y][x];
                different = true;
            }
    return different;
}

/* Asks for a world and plays it. */
int main(void)
{
    char now[ROWS + 2][COLS + 2], later[ROWS + 2][COLS + 2];
    char name[256], reply[16];
    bool moving = true;

    printf("Which file? ");
    scanf("%255s", name);
    if (!load_world(name, now)) {
        puts("Could not open that file.");
        return 1;
    }
    for (int gen = 0;; gen++) {
        print_world(now, gen);
        if (is_empty(now)) {
            puts("The world is empty.");
            break;
        }
        if (!moving)
            break;
        printf("Continue (y/q)? ");
        if (scanf("%15s", reply) != 1 || reply[0] == 'q')
            break;
        nextGeneration(now, later);
        moving = update(now, later);
    }
    return 0;
}
