#include <string.h>

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    int left = col == 1 ? COLS : col - 1;
    int right = col == COLS ? 1 : col + 1;
    int n = 0;
    for (int i = row - 1; i <= row + 1; i++) {
        n += world[i][left] == ALIVE;
        n += world[i][right] == ALIVE;
        n += i != row && world[i][col] == ALIVE;
    }
    return n;
}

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

bool is_empty(char world[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++) {
        if (memchr(&world[r][1], ALIVE, COLS))
            return false;
    }
    return true;
}
