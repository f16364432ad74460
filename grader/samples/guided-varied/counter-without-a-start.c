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
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            switch (count_neighbors(current, r, c)) {
            case 2:
                next[r][c] = current[r][c];
                break;
            case 3:
                next[r][c] = ALIVE;
                break;
            default:
                next[r][c] = DEAD;
            }
        }
    }
}

bool is_empty(char world[ROWS + 2][COLS + 2]) {
    int living;
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++)
            if (world[r][c] == ALIVE)
                living++;
    return living == 0;
}
