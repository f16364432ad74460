#include <string.h>

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    int sum = -world[row][col];
    for (int k = 0; k < 9; k++)
        sum += world[row - 1 + k % 3][col - 1 + k / 3];
    return (sum - 8 * DEAD) / (ALIVE - DEAD);
}

void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++)
            next[r][c] = (count_neighbors(current, r, c) |
                          (current[r][c] == ALIVE)) == BIRTH
                             ? ALIVE
                             : DEAD;
}

bool is_empty(char world[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++) {
        if (memchr(&world[r][1], ALIVE, COLS))
            return false;
    }
    return true;
}
