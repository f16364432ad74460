int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    int total = 0;
    for (int k = 0; k < 9; k++) {
        if (k == 4)
            continue;
        total += world[row + k / 3 - 1][col + k % 3 - 1] == ALIVE;
    }
    return total;
}

void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
    int tally[ROWS + 2][COLS + 2] = {{0}};
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++)
            if (current[r][c] == ALIVE)
                for (int k = 0; k < 9; k++)
                    tally[r + k / 3 - 1][c + k % 3 - 1] += k != 4;
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int n = tally[r][c];
            next[r][c] =
                (n == 3 || (n == 2 && current[r][c] == ALIVE)) ? ALIVE : DEAD;
        }
    }
}

bool is_empty(char world[ROWS + 2][COLS + 2]) {
    int living = 0;
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            living += world[r][c] == ALIVE;
        }
    }
    return !living;
}
