int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    char saved = world[row][col];
    int n = 0;
    world[row][col] = DEAD;
    for (int i = -1; i < 2; i++)
        for (int j = -1; j < 2; j++)
            n += world[row + i][col + j] == ALIVE;
    world[row][col] = saved;
    return n;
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
    int living = 0;
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            living += world[r][c] == ALIVE;
        }
    }
    return !living;
}
