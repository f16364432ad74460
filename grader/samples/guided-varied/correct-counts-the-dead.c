#include <string.h>

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    int n = 8;
    for (int i = -1; i < 2; i++)
        for (int j = -1; j < 2; j++)
            if ((i || j) && world[row + i][col + j] == DEAD)
                n--;
    return n;
}

void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
    memcpy(next, current, (ROWS + 2) * (COLS + 2));
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int n = count_neighbors(current, r, c);
            if (n < 2 || n > 3)
                next[r][c] = DEAD;
            else if (n == 3)
                next[r][c] = ALIVE;
        }
    }
}

bool is_empty(char world[ROWS + 2][COLS + 2]) {
    int k = ROWS * COLS;
    while (k--)
        if (world[k / COLS + 1][k % COLS + 1] != DEAD)
            break;
    return k < 0;
}
