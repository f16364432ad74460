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
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int sum = 0;
    for (int d = -1; d < 2; d++)
    {
        sum += world[row - 1][col + d] == ALIVE;
        sum += world[row + 1][col + d] == ALIVE;
    }
    return sum + (world[row][col - 1] == ALIVE) + (world[row][col + 1] == ALIVE);
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int c = 1; c <= COLS; c++)
    {
        for (int r = 1; r <= ROWS; r++)
        {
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
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++)
    {
        if (memchr(&world[r][1], ALIVE, COLS))
            return false;
    }
    return true;
}

// load the starting world
bool load(const char *name, char w[ROWS + 2][COLS + 2])
{
    FILE *fp = fopen(name, "r");
    if (fp == NULL)
    {
        printf("Could not open %s\n", name);
        return false;
    }
    char line[128];
    for (int r = 1; r <= ROWS && fgets(line, sizeof line, fp); r++)
        memcpy(&w[r][1], line, COLS);
    fclose(fp);
    return true;
}

// draw one generation
void show(char w[ROWS + 2][COLS + 2], int gen)
{
    printf("Generation %d\n", gen);
    for (int r = 1; r <= ROWS; r++)
    {
        for (int c = 1; c <= COLS; c++)
            putchar(w[r][c]);
        putchar('\n');
    }
}

// run the game
int main(void)
{
    char name[100];
    printf("File? ");
    if (scanf("%99s", name) != 1)
        return 1;
    char now[ROWS + 2][COLS + 2];
    char old[ROWS + 2][COLS + 2];
    memset(old, DEAD, sizeof old);
    if (!load(name, now))
        return 1;
    for (int gen = 0;; gen++)
    {
        show(now, gen);
        if (is_empty(now))
        {
            puts("Everyone died.");
            break;
        }
        bool same = true;
        for (int r = 1; r <= ROWS; r++)
            for (int c = 1; c <= COLS; c++)
                if (now[r][c] != old[r][c])
                    same = false;
        if (same)
            break;
        char key = 0;
        printf("More? (y/q) ");
        scanf(" %c", &key);
        if (key == 'q')
            break;
        for (int r = 1; r <= ROWS; r++)
            for (int c = 1; c <= COLS; c++)
                old[r][c] = now[r][c];
        char fresh[ROWS + 2][COLS + 2];
        nextGeneration(now, fresh);
        for (int r = 1; r <= ROWS; r++)
            for (int c = 1; c <= COLS; c++)
                now[r][c] = fresh[r][c];
    }
    return 0;
}
