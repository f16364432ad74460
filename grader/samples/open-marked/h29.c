// Game of Life
// history[g] is the world in generation g

#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLUMNS 75
#define GENS 100

char history[GENS][ROWS][COLUMNS];

int liveNeighbors(int g, int r, int c) {
    int rowStep[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    int colStep[] = {0, 1, 1, 1, 0, -1, -1, -1};
    int live = 0;

    for (int d = 0; d < 8; d++) {
        int r2 = r + rowStep[d];
        int c2 = c + colStep[d];
        if (r2 >= 0 && c2 >= 0 && r2 < ROWS && c2 < COLUMNS) {
            if (history[g][r2][c2] == 'X') {
                live++;
            }
        }
    }
    return live;
}

int worldEmpty(int g) {
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLUMNS; c++) {
            if (history[g][r][c] == 'X') {
                return 0;
            }
        }
    }
    return 1;
}

void buildGeneration(int g) {
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLUMNS; c++) {
            int live = liveNeighbors(g - 1, r, c);
            char state = history[g - 1][r][c];
            if (live == 3) {
                state = 'X';
            }
            if (live < 2 || live > 3) {
                state = '.';
            }
            history[g][r][c] = state;
        }
    }
}

void showGeneration(int g) {
    printf("<< Generation %d >>\n", g);
    for (int r = 0; r < ROWS; r++) {
        fwrite(history[g][r], 1, COLUMNS, stdout);
        printf("\n");
    }
}

int main() {
    char name[256];
    char line[256];

    printf("Enter .dat file name: ");
    fgets(line, 256, stdin);
    sscanf(line, "%s", name);

    FILE *fp = fopen(name, "r");
    if (fp == NULL) {
        printf("Error: cannot open %s\n", name);
        return 1;
    }
    for (int r = 0; r < ROWS; r++) {
        fgets(line, 256, fp);
        strncpy(history[0][r], line, COLUMNS);
    }
    fclose(fp);

    for (int g = 0; g < GENS; g++) {
        if (g > 0) {
            printf("Next generation? [y/n]: ");
            if (fgets(line, 256, stdin) == NULL || line[0] == 'n') {
                break;
            }
            buildGeneration(g);
        }
        showGeneration(g);

        if (worldEmpty(g)) {
            printf("World became empty.\n");
            break;
        }
        if (g > 0 && memcmp(history[g], history[g - 1], ROWS * COLUMNS) == 0) {
            printf("World became stable.\n");
            break;
        }
    }

    printf("Finished.\n");
    return 0;
}
