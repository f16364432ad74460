/*
 * Conway's Game of Life. README.md has the task.
 */
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75
#define LINE 100

/* 1 for an X, 0 for anything else or off the board */
int value(char rows[ROWS][LINE], int r, int c)
{
    return r >= 0 && r < ROWS && c >= 0 && c < COLS && rows[r][c] == 'X';
}

/* three cells side by side */
int triple(char rows[ROWS][LINE], int r, int c)
{
    return value(rows, r, c - 1) + value(rows, r, c) + value(rows, r, c + 1);
}

int neighbourhood(char rows[ROWS][LINE], int r, int c)
{
    return triple(rows, r - 1, c) + triple(rows, r, c) + triple(rows, r + 1, c) - value(rows, r, c);
}

/* a row is dead when it starts with 75 dots */
int gone(char rows[ROWS][LINE])
{
    int r = 0;

    while (r < ROWS && strspn(rows[r], ".") == COLS)
        r++;
    return r == ROWS;
}

/* prints a ruler so it is easier to find a column, then the rows */
void report(char rows[ROWS][LINE], int number)
{
    printf("Generation no. %d\n   ", number);
    for (int c = 0; c < COLS; c++)
        printf("%d", c % 10);
    printf("\n");
    for (int r = 0; r < ROWS; r++)
        printf("%02d|%s\n", r, rows[r]);
}

/* returns the number of rows that changed */
int live_once(char rows[ROWS][LINE])
{
    char saved[ROWS][LINE];
    int changed = 0;

    memcpy(saved, rows, sizeof(saved));
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++) {
            switch (neighbourhood(saved, r, c)) {
                case 3:
                    rows[r][c] = 'X';
                case 2:
                    break;
                default:
                    rows[r][c] = '.';
            }
        }
        if (strcmp(rows[r], saved[r]))
            changed++;
    }
    return changed;
}

int main(void)
{
    char rows[ROWS][LINE] = {""};
    char entry[300];
    int number = 0;
    FILE *dat;

    printf("Open: (name of .dat file) ");
    if (fgets(entry, sizeof(entry), stdin) == NULL)
        return 1;
    if (entry[strlen(entry) - 1] == '\n')
        entry[strlen(entry) - 1] = '\0';
    dat = fopen(entry, "r");
    if (dat == NULL) {
        printf("There is no file \"%s\".\n", entry);
        return 1;
    }
    for (int r = 0; r < ROWS; r++) {
        fgets(rows[r], LINE, dat);
        rows[r][COLS] = '\0';
    }
    fclose(dat);

    do {
        report(rows, number++);
        if (gone(rows)) {
            printf("Life is gone - this world is empty.\n");
            return 0;
        }
        printf("Hit ENTER for generation %d, or type x to leave: ", number);
        if (fgets(entry, sizeof(entry), stdin) == NULL || entry[0] == 'x') {
            printf("See you.\n");
            return 0;
        }
    } while (live_once(rows) > 0);

    printf("Life has come to a standstill.\n");
    return 0;
}
