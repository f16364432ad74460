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

typedef char World[ROWS + 2][COLS + 2];

static int alive(char cell)
{
    return cell == ALIVE ? 1 : 0;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int sum = -alive(world[row][col]);
    for (int r = row - 1; r <= row + 1; ++r) {
        sum += alive(world[r][col - 1]) + alive(world[r][col]) + alive(world[r][col + 1]);
    }
    return sum;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; ++r) {
        for (int c = 1; c <= COLS; ++c) {
            const int sum = count_neighbors(current, r, c);
            bool lives = sum == BIRTH;
            if (alive(current[r][c])) {
                lives = SURVIVE_MIN <= sum && sum <= SURVIVE_MAX;
            }
            next[r][c] = lives ? ALIVE : DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; ++r) {
        for (int c = 1; c <= COLS; ++c) {
            if (alive(world[r][c])) {
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *stream = fopen(name, "r");
    if (!stream) {
        return false;
    }
    char line[COLS + 1];
    for (int r = 1; r <= ROWS && fscanf(stream, "%75s", line) == 1; ++r) {
        memcpy(world[r] + 1, line, COLS);
    }
    fclose(stream);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int r = 1; r <= ROWS; ++r) {
        fwrite(world[r] + 1, 1, COLS, stdout);
        putchar('\n');
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    World world, next;
    char input[256] = "";

    memset(world, DEAD, sizeof(World));
    memset(next, DEAD, sizeof(World));

    printf("File name: ");
    fgets(input, sizeof(input), stdin);
    input[strcspn(input, "\r\n")] = '\0';
    if (!load_world(input, world)) {
        printf("Cannot open \"%s\".\n", input);
        return 1;
    }

    for (int generation = 0; true; ++generation) {
        print_world(world, generation);
        if (is_empty(world)) {
            printf("The world is empty.\n");
            return 0;
        }
        printf("Next? (y/q) ");
        if (!fgets(input, sizeof(input), stdin) || input[0] == 'q') {
            return 0;
        }
        nextGeneration(world, next);
        if (memcmp(world, next, sizeof(World)) == 0) {
            printf("The world has stopped changing.\n");
            return 0;
        }
        memcpy(world, next, sizeof(World));
    }
}
