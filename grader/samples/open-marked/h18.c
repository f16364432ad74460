#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75
#define LIVE 'X'

// turn the text file into 1s and 0s
int read_file(char *name, short cells[ROWS][COLS])
{
    char line[COLS + 1] = {0};
    FILE *fin = fopen(name, "r");

    if (fin == NULL)
        return -1;

    for (int r = 0; r < ROWS; r++) {
        fgets(line, sizeof(line), fin);
        int len = strlen(line);
        for (int c = 0; c < COLS; c++)
            cells[r][c] = (c < len && line[c] == LIVE);
    }
    fclose(fin);
    return 0;
}

int num_neighbors(short cells[ROWS][COLS], int r, int c)
{
    int up = r > 0, down = r < ROWS - 1;
    int left = c > 0, right = c < COLS - 1;
    int sum = 0;

    for (int i = r - up; i <= r + down; i++)
        for (int j = c - left; j <= c + right; j++)
            sum += cells[i][j];
    return sum - cells[r][c];
}

int no_life(short cells[ROWS][COLS])
{
    short zeros[ROWS][COLS] = {{0}};
    return memcmp(cells, zeros, sizeof(zeros)) == 0;
}

void print_cells(short cells[ROWS][COLS], int step)
{
    const char looks[] = ".O";

    printf("Step %d\n", step);
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLS; c++)
            putchar(looks[cells[r][c]]);
        putchar('\n');
    }
}

int main(void)
{
    short cells[ROWS][COLS], after[ROWS][COLS];
    char name[180];
    char go = 'y';
    int step = 0;

    printf("Starting world (.dat): ");
    scanf("%179s", name);
    if (read_file(name, cells) < 0) {
        printf("Sorry, can't open %s\n", name);
        return 1;
    }

    while (go == 'y') {
        print_cells(cells, step);
        step++;
        if (no_life(cells)) {
            printf("There is no life left.\n");
            break;
        }

        for (int r = 0; r < ROWS; r++) {
            for (int c = 0; c < COLS; c++) {
                int n = num_neighbors(cells, r, c);
                after[r][c] = n == 3 || n + cells[r][c] == 3;
            }
        }
        // finished if the next one would be identical
        if (memcmp(cells, after, sizeof(cells)) == 0) {
            printf("Pattern is stable.\n");
            break;
        }
        memcpy(cells, after, sizeof(cells));

        printf("Next step? [y/n] ");
        scanf(" %c", &go);
    }
    return 0;
}
