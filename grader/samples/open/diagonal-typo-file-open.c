#include <stdio.h>

int grid[25][75];

// gives 0 for anything outside the grid
int get(int row, int col) {
    if (row < 0 || col < 0 || row > 24 || col > 74) {
        return 0;
    }
    return grid[row][col];
}

int numNeighbours(int row, int col) {
    int n  = get(row - 1, col);
    int s  = get(row + 1, col);
    int e  = get(row, col + 1);
    int w  = get(row, col - 1);
    int ne = get(row - 1, col + 1);
    int nw = get(row - 1, col - 1);
    int se = get(row + 1, col + 1);
    int sw = get(row + 1, col + 1);
    return n + s + e + w + ne + nw + se + sw;
}

int gridEmpty(void) {
    int row = 0;
    while (row < 25) {
        int col = 0;
        while (col < 75) {
            if (grid[row][col] == 1) {
                return 0;
            }
            col++;
        }
        row++;
    }
    return 1;
}

int setup(void) {
    char name[128];
    printf("Enter file: ");
    scanf("%s", name);
    FILE *in = fopen(name, "r");
    if (in == NULL) {
        return 0;
    }
    int row = 0, col = 0;
    int ch = fgetc(in);
    while (ch != EOF && row < 25) {
        if (ch == '\n') {
            row++;
            col = 0;
        } else if (col < 75) {
            grid[row][col] = ch == 'X';
            col++;
        }
        ch = fgetc(in);
    }
    return 1;
}

int main(void) {
    if (!setup()) {
        printf("Invalid file\n");
        return 1;
    }
    int turn = 0;
    int same = 0;
    char command = 'c';
    while (command != 'q') {
        printf("--- Generation %d ---\n", turn);
        for (int i = 0; i < 25; i++) {
            for (int j = 0; j < 75; j++) {
                printf("%c ", grid[i][j] ? 'X' : '-');
            }
            printf("\n");
        }
        if (gridEmpty()) {
            printf("World is empty, exiting\n");
            return 0;
        }
        if (same) {
            printf("World is unchanged, exiting\n");
            return 0;
        }
        printf("Enter command (c: continue, q: quit): ");
        scanf(" %c", &command);

        int after[25][75];
        same = 1;
        for (int i = 0; i < 25; i++) {
            for (int j = 0; j < 75; j++) {
                int num = numNeighbours(i, j);
                after[i][j] = num == 3 || (num == 2 && grid[i][j] == 1);
                if (after[i][j] != grid[i][j]) {
                    same = 0;
                }
            }
        }
        for (int i = 0; i < 25; i++) {
            for (int j = 0; j < 75; j++) {
                grid[i][j] = after[i][j];
            }
        }
        turn++;
    }
    return 0;
}
