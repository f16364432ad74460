/*
 * Conway's Game of Life
 * Reads a colony from a file and lets it grow.
 */
#include <stdio.h>

#define HEIGHT 25
#define WIDTH 75

typedef enum { DEAD, ALIVE } State;
typedef State Colony[HEIGHT][WIDTH];

int inside(int row, int col)
{
    return row >= 0 && row < HEIGHT && col >= 0 && col < WIDTH;
}

int neighbor_count(Colony colony, int row, int col)
{
    int result = 0;
    for (int i = 0; i < 9; i++) {
        int r = row + i / 3 - 1;
        int c = col + i % 3 - 1;
        if (i != 4 && inside(r, c) && colony[r][c] == ALIVE) {
            result++;
        }
    }
    return result;
}

int population(Colony colony)
{
    int total = 0;
    for (int r = 0; r < HEIGHT; r++) {
        for (int c = 0; c < WIDTH; c++) {
            total += colony[r][c];
        }
    }
    return total;
}

int is_empty(Colony colony)
{
    return population(colony) == 0;
}

/* Replaces the colony with its next generation. */
void grow(Colony colony)
{
    Colony fresh;
    for (int r = 0; r < HEIGHT; r++) {
        for (int c = 0; c < WIDTH; c++) {
            int n = neighbor_count(colony, r, c);
            fresh[r][c] = (n == 3 || (n == 2 && colony[r][c] == ALIVE)) ? ALIVE : DEAD;
        }
    }
    for (int r = 0; r < HEIGHT; r++) {
        for (int c = 0; c < WIDTH; c++) {
            colony[r][c] = fresh[r][c];
        }
    }
}

void report(Colony colony, int generation)
{
    printf("Generation: %d    Population: %d\n", generation, population(colony));
    for (int r = 0; r < HEIGHT; r++) {
        for (int c = 0; c < WIDTH; c++) {
            putchar(colony[r][c] == ALIVE ? '@' : '.');
        }
        putchar('\n');
    }
}

int main(void)
{
    Colony colony;
    char text[256];
    int generation = 0;

    printf("Colony file? ");
    scanf("%255s", text);
    FILE *source = fopen(text, "r");
    if (!source) {
        fprintf(stderr, "Cannot read %s\n", text);
        return 1;
    }
    for (int r = 0; r < HEIGHT; r++) {
        fgets(text, sizeof text, source);
        for (int c = 0; c < WIDTH; c++) {
            colony[r][c] = text[c] == 'X' ? ALIVE : DEAD;
        }
    }
    fclose(source);

    report(colony, generation);
    while (!is_empty(colony)) {
        printf("Keep going (yes/no)? ");
        if (scanf("%255s", text) != 1 || text[0] == 'n') {
            return 0;
        }
        int before = population(colony);
        grow(colony);
        report(colony, ++generation);
        if (population(colony) == before) {
            printf("The colony has settled down.\n");
            return 0;
        }
    }
    printf("The colony died out, the world is empty.\n");
    return 0;
}
