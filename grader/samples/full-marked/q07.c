/*
 * Conway's Game of Life.
 *
 * The two worlds live on the heap, and I swap the pointers after each step.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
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

#define LINE_LEN 256
#define WORLD_BYTES ((ROWS + 2) * (COLS + 2))

typedef char Row[COLS + 2];

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* 1 for a live cell, 0 for a dead one. */
static int live(char cell)
{
    return cell == ALIVE;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    const char *up = world[row - 1], *mid = world[row], *down = world[row + 1];

    return live(up[col - 1]) + live(up[col]) + live(up[col + 1])
        + live(mid[col - 1]) + live(mid[col + 1])
        + live(down[col - 1]) + live(down[col]) + live(down[col + 1]);
}

/* What becomes of one cell. */
static char fate(char cell, int neighbours)
{
    if (live(cell))
        return neighbours >= SURVIVE_MIN && neighbours <= SURVIVE_MAX ? ALIVE : DEAD;
    return neighbours == BIRTH ? ALIVE : DEAD;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; ++r)
        for (int c = 1; c <= COLS; ++c)
            next[r][c] = fate(current[r][c], count_neighbors(current, r, c));
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; ++r)
        if (memchr(world[r] + 1, ALIVE, COLS))
            return false;
    return true;
}

/* Reads a line without its ending. False at the end of the stream. */
static bool read_line(FILE *stream, char line[LINE_LEN])
{
    if (!fgets(line, LINE_LEN, stream))
        return false;
    line[strcspn(line, "\r\n")] = 0;
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    char line[LINE_LEN];
    FILE *stream = fopen(name, "r");

    if (!stream)
        return false;
    for (int r = 1; r <= ROWS && read_line(stream, line); ++r)
        for (int c = 0; c < COLS && line[c]; ++c)
            world[r][c + 1] = line[c];
    fclose(stream);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("[ generation %03d ]\n", generation);
    for (int r = 1; r <= ROWS; ++r) {
        for (int c = 1; c <= COLS; ++c)
            fputs(live(world[r][c]) ? "\033[32m#\033[0m" : ".", stdout);
        putchar('\n');
    }
}

/* Runs the game until one of the three endings. */
static void play(Row *front, Row *back)
{
    char line[LINE_LEN];

    for (int generation = 0;; ++generation) {
        print_world(front, generation);
        if (is_empty(front)) {
            puts("Extinct: the world is empty.");
            return;
        }
        if (!memcmp(front, back, WORLD_BYTES)) {
            puts("Steady state reached.");
            return;
        }
        printf("[y] step  [q] quit: ");
        fflush(stdout);
        if (!read_line(stdin, line) || line[0] == 'q')
            return;
        nextGeneration(front, back);

        Row *held = front;
        front = back;
        back = held;
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char name[LINE_LEN];
    Row *first = malloc(WORLD_BYTES);
    Row *second = malloc(WORLD_BYTES);

    printf("Path to a world: ");
    if (first && second && read_line(stdin, name)) {
        memset(first, DEAD, WORLD_BYTES);
        memset(second, DEAD, WORLD_BYTES);
        if (load_world(name, first))
            play(first, second);
        else
            perror(name);
    }
    free(first);
    free(second);
    return EXIT_SUCCESS;
}
