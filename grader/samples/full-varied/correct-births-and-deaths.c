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
    int n = 0;
    for (int i = row - 1; i <= row + 1; i++)
        for (int j = col - 1; j <= col + 1; j++)
            if ((i != row || j != col) && world[i][j] == ALIVE)
                n++;
    return n;
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int n = count_neighbors(current, r, c);
            next[r][c] =
                (n == 3 || (n == 2 && current[r][c] == ALIVE)) ? ALIVE : DEAD;
        }
    }
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++)
            if (world[r][c] == ALIVE)
                return false;
    return true;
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
    printf("World 25x75 | generation: %d | o = alive, - = dead\n", gen);
    for (int c = 1; c <= COLS; c++)
        putchar('-');
    puts("");
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++)
            putchar(w[r][c] == ALIVE ? 'o' : '-');
        puts("");
    }
}

// say goodbye
void finish(const char *why) {
    printf("GAME OVER: %s\n", why);
    exit(3);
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
        if (is_empty(now))
            finish("empty");
        int born = 0;
        int died = 0;
        for (int r = 1; r <= ROWS; r++) {
            for (int c = 1; c <= COLS; c++) {
                born += now[r][c] > old[r][c];
                died += now[r][c] < old[r][c];
            }
        }
        printf("born %d, died %d\n", born, died);
        if (born + died == 0)
            finish("stable");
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
