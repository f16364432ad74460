int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    const int down[] = {-1, -1, -1, 0, 0, 1, 1, 1};
    const int across[] = {-1, 0, 1, -1, 1, -1, 0, 0};
    int n = 0;
    for (int k = 0; k < 8; k++)
        n += world[row + down[k]][col + across[k]] == ALIVE;
    return n;
}

void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int n = count_neighbors(current, r, c);
            next[r][c] =
                (n == 3 || (n == 2 && current[r][c] == ALIVE)) ? ALIVE : DEAD;
        }
    }
}

bool is_empty(char world[ROWS + 2][COLS + 2]) {
    for (int r = ROWS; r > 1; r--)
        for (int c = 1; c <= COLS; c++)
            if (world[r][c] != DEAD)
                return false;
    return true;
}
