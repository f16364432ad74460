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
    int sum = 0;
    for (int d = -1; d < 2; d++) {
        sum += world[row - 1][col + d] == ALIVE;
        sum += world[row + 1][col + d] == ALIVE;
    }
    return sum + (world[row][col - 1] == ALIVE) +
           (world[row][col + 1] == ALIVE);
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            switch (count_neighbors(current, r, c)) {
            case 2:
                next[r][c] = current[r][c];
                break;
            case 3:
                next[r][c] = ALIVE;
                break;
            default:
                next[r][c] = DEAD;
            }
        }
    }
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++) {
        if (memchr(&world[r][1], ALIVE, COLS))
            return false;
    }
    return true;
}

// load the starting world
bool load(const char *name, char w[ROWS + 2][COLS + 2]) {
    FILE *fp = fopen(name, "r");
    if (fp == NULL) {
        printf("Could not open %s\n", name);
        return false;
    }
    for (int r = 1; r <= ROWS; r++) {
        char line[COLS + 1];
        if (fscanf(fp, "%75s", line) == 1)
            memcpy(w[r] + 1, line, COLS);
    }
    fclose(fp);
    return true;
}

// draw one generation
void show(char w[ROWS + 2][COLS + 2], int gen) {
    system("clear");
    printf("┌─ gen %-4d", gen);
    for (int i = 10; i < COLS; i++)
        printf("─");
    puts("┐");
    for (int r = 1; r <= ROWS; r++) {
        printf("│");
        for (int c = 1; c <= COLS; c++)
            printf("%s", w[r][c] == ALIVE ? "●" : " ");
        puts("│");
    }
    printf("└");
    for (int c = 1; c <= COLS; c++)
        printf("─");
    puts("┘");
    system("sleep 0.2");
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
        if (key == 'q') {
            printf("You watched %d generations.\n", gen + 1);
            break;
        }
        memcpy(old, now, sizeof now);
        nextGeneration(old, now);
    }
    return 0;
}
