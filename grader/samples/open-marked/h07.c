/*
 * Conway's Game of Life. README.md has the task.
 */
#include <stdio.h>
#include <stdbool.h>

#define NUM_ROWS 25
#define NUM_COLS 75
#define LIVE_CELL 'X'
#define DEAD_CELL '.'

// Purpose: fills the grid from the named file
// Returns: true on success
bool loadGrid(char path[], char grid[NUM_ROWS][NUM_COLS]) {
    FILE *input = fopen(path, "r");
    if (input == NULL) {
        return false;
    }
    for (int row = 0; row < NUM_ROWS; row++) {
        if (fread(grid[row], 1, NUM_COLS, input) != NUM_COLS) {
            fclose(input);
            return false;
        }
        fgetc(input);
    }
    return true;
}

// Purpose: counts living cells next to one cell
// Returns: 0 to 8
int livingNeighbors(char grid[NUM_ROWS][NUM_COLS], int row, int col) {
    int top = row == 0 ? 0 : row - 1;
    int bottom = row == NUM_ROWS - 1 ? row : row + 1;
    int left = col == 0 ? 0 : col - 1;
    int right = col == NUM_COLS - 1 ? col : col + 1;
    int living = 0;
    for (int i = top; i <= bottom; i++) {
        for (int j = left; j <= right; j++) {
            if (grid[i][j] == LIVE_CELL && (i != row || j != col)) {
                living++;
            }
        }
    }
    return living;
}

// Purpose: looks for any living cell
// Returns: true if there is none
bool gridIsEmpty(char grid[NUM_ROWS][NUM_COLS]) {
    for (int row = 0; row < NUM_ROWS; row++) {
        for (int col = 0; col < NUM_COLS; col++) {
            if (grid[row][col] != DEAD_CELL) {
                return false;
            }
        }
    }
    return true;
}

// Purpose: advances one generation
// Returns: true if the grid is different now
bool advance(char grid[NUM_ROWS][NUM_COLS]) {
    char before[NUM_ROWS][NUM_COLS];
    bool different = false;
    for (int row = 0; row < NUM_ROWS; row++) {
        for (int col = 0; col < NUM_COLS; col++) {
            before[row][col] = grid[row][col];
        }
    }
    for (int row = 0; row < NUM_ROWS; row++) {
        for (int col = 0; col < NUM_COLS; col++) {
            switch (livingNeighbors(before, row, col)) {
                case 2:
                    break;
                case 3:
                    grid[row][col] = LIVE_CELL;
                    break;
                default:
                    grid[row][col] = DEAD_CELL;
            }
            different = different || grid[row][col] != before[row][col];
        }
    }
    return different;
}

int main(void) {
    char grid[NUM_ROWS][NUM_COLS];
    char path[512];
    char reply = 'q';
    int generation = 0;

    printf("File to load (for example data/life1.dat): ");
    scanf("%511s", path);
    if (!loadGrid(path, grid)) {
        printf("Unable to read \"%s\".\n", path);
        return 1;
    }

    do {
        printf("========== Generation %d ==========\n", generation++);
        for (int row = 0; row < NUM_ROWS; row++) {
            printf("%.*s\n", NUM_COLS, grid[row]);
        }
        if (gridIsEmpty(grid)) {
            printf("The grid is empty. Game over.\n");
            return 0;
        }
        printf("(N)ext or (Q)uit? ");
        scanf(" %c", &reply);
    } while (reply != 'Q' && reply != 'q' && advance(grid));

    printf("Goodbye.\n");
    return 0;
}
