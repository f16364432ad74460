#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define NUM_ROWS 25
#define NUM_COLS 75

int currentGen[NUM_ROWS][NUM_COLS];
int nextGen[NUM_ROWS][NUM_COLS];

// Purpose: load the starting world
void loadFile() {
    char fileName[128];
    char line[NUM_COLS + 1];

    printf("Enter a .dat file to open: ");
    scanf("%127s", fileName);
    FILE *input = fopen(fileName, "r");
    if (input == NULL) {
        printf("ERROR: file could not be opened\n");
        exit(1);
    }
    int row = 0;
    while (row < NUM_ROWS && fgets(line, sizeof(line), input) != NULL) {
        for (int col = 0; line[col] != '\0'; col++) {
            if (line[col] == 'X') {
                currentGen[row][col] = 1;
            }
        }
        row++;
    }
    fclose(input);
}

// Purpose: count neighbors
int findNeighbors(int row, int col) {
    int neighbors = 0;
    int startRow = row - 1, endRow = row + 1;
    int startCol = col - 1, endCol = col + 1;
    if (startRow < 0) startRow = 0;
    if (startCol < 0) startCol = 0;
    if (endRow >= NUM_ROWS) endRow = NUM_ROWS - 1;
    if (endCol >= NUM_COLS) endCol = NUM_COLS - 1;

    for (int r = startRow; r <= endRow; r++) {
        for (int c = startCol; c <= endCol; c++) {
            neighbors += currentGen[r][c];
        }
    }
    neighbors -= currentGen[row][col];
    return neighbors;
}

// Purpose: see if everything is dead
int boardIsEmpty() {
    for (int r = 0; r < NUM_ROWS; r++) {
        for (int c = 0; c < NUM_COLS; c++) {
            if (currentGen[r][c] != 0) {
                return 0;
            }
        }
    }
    return 1;
}

// Purpose: output
void printBoard(int count) {
    printf("Current generation: %d\n", count);
    for (int r = 0; r < NUM_ROWS; r++) {
        for (int c = 0; c < NUM_COLS; c++) {
            printf("%c", currentGen[r][c] ? 'X' : '.');
        }
        printf("\n");
    }
}

int main() {
    char command[50];
    int count = 0;

    loadFile();
    printBoard(count);
    while (boardIsEmpty() == 0) {
        printf("Enter 'next' or 'quit': ");
        if (scanf("%49s", command) == EOF || strcmp(command, "quit") == 0) {
            return 0;
        }
        for (int r = 0; r < NUM_ROWS; r++) {
            for (int c = 0; c < NUM_COLS; c++) {
                int neighbors = findNeighbors(r, c);
                if (neighbors == 2) {
                    nextGen[r][c] = currentGen[r][c];
                } else {
                    nextGen[r][c] = neighbors == 3;
                }
            }
        }
        if (memcmp(currentGen, nextGen, sizeof(nextGen)) == 0) {
            printf("The board is stable.\n");
            return 0;
        }
        memcpy(currentGen, nextGen, sizeof(nextGen));
        count++;
        printBoard(count);
    }
    printf("The board is empty.\n");
    return 0;
}
