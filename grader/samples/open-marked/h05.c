/* Student: h05
   Lab section B
   This program plays the game of life */
#include <stdio.h>
#define R 25
#define C 75

int liveCount(int cells[R][C], int r, int c) {
    int live = 0;
    if (r > 0 && c > 0) live += cells[r-1][c-1];
    if (r > 0) live += cells[r-1][c];
    if (r > 0 && c < C-1) live += cells[r-1][c+1];
    if (c > 0) live += cells[r][c-1];
    if (c < C-1) live += cells[r][c+1];
    if (r < R-1 && c > 0) live += cells[r+1][c-1];
    if (r < R-1) live += cells[r+1][c];
    if (r < R-1 && c < C-1) live += cells[r+1][c+1];
    return live;
}

int allDead(int cells[R][C]) {
    int dead = 1;
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            if (cells[r][c] == 1) {
                dead = 0;
            }
        }
    }
    return dead;
}

/* returns how many cells flipped */
int update(int cells[R][C]) {
    int counts[R][C];
    int flips = 0;
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            counts[r][c] = liveCount(cells, r, c);
        }
    }
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            if (cells[r][c] == 1 && (counts[r][c] < 2 || counts[r][c] > 3)) {
                cells[r][c] = 0;
                flips++;
            } else if (cells[r][c] == 0 && counts[r][c] == 3) {
                cells[r][c] = 1;
                flips++;
            }
        }
    }
    return flips;
}

int main(void) {
    int cells[R][C];
    char file[128];
    char key = 'g';
    char letter;
    int generation = 0;
    int flips = 1;

    printf("Welcome to the Game of Life!\n");
    printf("Which .dat file should I load? ");
    scanf("%s", file);

    FILE *input = fopen(file, "r");
    if (input == NULL) {
        printf("Sorry, I can't find that file.\n");
        return 1;
    }
    for (int r = 0; r < R; r++) {
        for (int c = 0; c < C; c++) {
            fscanf(input, " %c", &letter);
            cells[r][c] = (letter == 'X');
        }
    }
    fclose(input);

    while (key != 'q') {
        printf("\nThis is generation %d:\n", generation);
        for (int r = 0; r < R; r++) {
            for (int c = 0; c < C; c++) {
                printf("%c", cells[r][c] ? 'X' : '.');
            }
            printf("\n");
        }

        if (allDead(cells)) {
            printf("The world is now empty!\n");
            key = 'q';
        } else if (flips == 0) {
            printf("The world is stable!\n");
            key = 'q';
        } else {
            printf("Enter g to go on or q to quit: ");
            scanf("%c", &key);
            flips = update(cells);
            generation++;
        }
    }
    printf("Thanks for playing!\n");
    return 0;
}
