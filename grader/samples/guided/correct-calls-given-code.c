int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int result = 0;
    int r = row - 1;

    while (r <= row + 1) {
        int c = col - 1;
        while (c <= col + 1) {
            if (world[r][c] == ALIVE) {
                result++;
            }
            c++;
        }
        r++;
    }
    /* A cell is not its own neighbour. */
    return world[row][col] == ALIVE ? result - 1 : result;
}

void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    /* Start from a dead world, then add the cells that live. */
    memset(next, DEAD, sizeof(char[ROWS + 2][COLS + 2]));
    for (int r = 1; r <= ROWS; r++) {
        for (int c = 1; c <= COLS; c++) {
            const int n = count_neighbors(current, r, c);
            const bool survives = n >= SURVIVE_MIN && n <= SURVIVE_MAX;

            if (current[r][c] == ALIVE ? survives : n == BIRTH) {
                next[r][c] = ALIVE;
            }
        }
    }
}

bool is_empty(char world[ROWS + 2][COLS + 2])
{
    char blank[ROWS + 2][COLS + 2];

    clear_world(blank);
    return same_world(world, blank);
}
