int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    int sum = 0;
    for (int d = -1; d < 2; d++) {
        sum += world[row - 1][col + d] == ALIVE;
        sum += world[row + 1][col + d] == ALIVE;
    }
    return sum + (world[row][col - 1] == ALIVE) +
           (world[row][col + 1] == ALIVE);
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
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= ROWS; c++)
            if (world[r][c] == ALIVE)
                return false;
    return true;
}
