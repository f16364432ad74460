/* life.c - cellular automaton on a 25 x 75 grid */

#include <stdio.h>
#include <stdbool.h>
#include <string.h>

#define GRID_H 25
#define GRID_W 75
#define LIVE_CHAR 'X'
#define DEAD_CHAR '.'

typedef bool Grid[GRID_H][GRID_W];

/* Fills the grid from the file. False if it cannot be opened. */
bool grid_read(Grid grid, const char *filename)
{
    FILE *stream = fopen(filename, "r");
    int row = 0, col = 0, ch;

    if (!stream)
        return false;

    while ((ch = fgetc(stream)) != EOF) {
        if (ch == '\n') {
            row++;
            col = 0;
        } else if (row < GRID_H && col < GRID_W) {
            grid[row][col++] = (ch == LIVE_CHAR);
        }
    }
    return true;
}

void grid_print(Grid grid, unsigned generation)
{
    char line[GRID_W + 1] = "";

    printf("===== Generation %03u =====\n", generation);
    for (int row = 0; row < GRID_H; row++) {
        for (int col = 0; col < GRID_W; col++)
            line[col] = grid[row][col] ? LIVE_CHAR : DEAD_CHAR;
        puts(line);
    }
}

/* Live cells among the eight around (row, col). */
int grid_neighbours(Grid grid, int row, int col)
{
    int count = 0;

    for (int k = 0; k < 9; k++) {
        int r = row + k / 3 - 1;
        int c = col + k % 3 - 1;
        bool inside = 0 <= r && r < GRID_H && 0 <= c && c < GRID_W;
        if (k != 4 && inside && grid[r][c])
            count++;
    }
    return count;
}

bool grid_empty(Grid grid)
{
    Grid blank = {{false}};
    return memcmp(grid, blank, sizeof(Grid)) == 0;
}

void grid_next(Grid from, Grid to)
{
    for (int row = 0; row < GRID_H; row++) {
        for (int col = 0; col < GRID_W; col++) {
            int count = grid_neighbours(from, row, col);
            to[row][col] = count == 3 || (count == 2 && from[row][col]);
        }
    }
}

/* Reads a whole line, true unless it starts with q. */
bool wants_more(void)
{
    printf("Press Enter to go on, or q and Enter to quit. ");
    int first = getchar();
    int ch = first;
    while (ch != '\n' && ch != EOF)
        ch = getchar();
    return first != 'q' && first != EOF;
}

int main(void)
{
    Grid current = {{false}}, previous;
    char filename[256] = "";
    unsigned generation = 0;

    printf("File to read: ");
    fgets(filename, sizeof filename, stdin);
    strtok(filename, "\n");
    if (!grid_read(current, filename)) {
        fprintf(stderr, "Cannot read %s\n", filename);
        return 1;
    }

    do {
        grid_print(current, generation++);
        if (grid_empty(current)) {
            puts("Empty world.");
            break;
        }
        if (!wants_more())
            break;
        memcpy(previous, current, sizeof(Grid));
        grid_next(previous, current);
    } while (memcmp(previous, current, sizeof(Grid)) != 0);

    puts("The end.");
    return 0;
}
