/* Game of Life assignment */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define ROWS 25
#define COLS 75
#define ALIVE 'X'
#define DEAD '.'

// live cells around one cell
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    int total = 0;
    for (int k = 0; k < 9; k++) {
        if (k == 4)
            continue;
        total += world[row + k / 3 - 1][col + k % 3 - 1] == ALIVE;
    }
    return total;
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
    for (int c = 1; c <= COLS; c++) {
        for (int r = 1; r <= ROWS; r++) {
            int n = count_neighbors(current, r, c);
            next[r][c] = DEAD;
            if (n == 3)
                next[r][c] = ALIVE;
            if (n == 2)
                next[r][c] = current[r][c];
        }
    }
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2]) {
    int living = 0;
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            living += world[r][c] == ALIVE;
        }
    }
    return !living;
}

// load the starting world
bool load(const char *name, char w[ROWS + 2][COLS + 2]) {
    FILE *fp = fopen(name, "r");
    if (fp == NULL) {
        printf("Could not open %s\n", name);
        return false;
    }
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++)
            if (fscanf(fp, " %c", &w[r][c]) != 1)
                w[r][c] = DEAD;
    fclose(fp);
    return true;
}

// draw one generation
void show(char w[ROWS + 2][COLS + 2], int gen) {
    printf("Gen %d\n", gen);
    for (int r = 1; r <= ROWS; r++) {
        putchar('|');
        for (int c = 1; c < COLS; c++)
            putchar(w[r][c] == ALIVE ? '#' : ' ');
        puts("|");
    }
}

// run the game
int main(void) {
    char name[100];
    printf("File? ");
    if (scanf("%99s", name) != 1)
        return 1;
    char now[ROWS + 2][COLS + 2];
    char old[ROWS + 2][COLS + 2];
    memset(now, DEAD, sizeof now);
    memset(old, DEAD, sizeof old);
    if (!load(name, now))
        return 1;
    for (int gen = 0;; gen++) {
        show(now, gen);
        if (is_empty(now)) {
            puts("Everyone died.");
            break;
        }
        if (memcmp(now, old, sizeof now) == 0) {
            puts("Nothing moves.");
            break;
        }
        char key = 0;
        printf("More? (y/q) ");
        scanf(" %c", &key);
        if (key == 'q')
            break;
        memcpy(old, now, sizeof now);
        nextGeneration(old, now);
    }
    return 0;
}
