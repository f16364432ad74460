int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
    int n = 0;
    for (int i = row - 1; i <= row + 1; i++)
        for (int j = col - 1; j <= col + 1; j++)
            if ((i != row || j != col) && world[i][j] == ALIVE)
                n++;
    return n;
}

void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            int n = count_neighbors(current, r, c);
            if (n == BIRTH)
                next[r][c] = ALIVE;
            else if (n != SURVIVE_MIN)
                next[r][c] = DEAD;
        }
    }
}

bool is_empty(char world[ROWS + 2][COLS + 2]) {
    for (int r = 1; r <= ROWS; r++)
        for (int c = 1; c <= COLS; c++)
            if (world[r][c] == ALIVE)
                return false;
    return true;
}
