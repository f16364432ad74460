/*
   Program : Game of Life
   Purpose : lets the user read the rules or play a world from a file
*/

#include <stdio.h>

#define MAX_ROW 25
#define MAX_COL 75
#define LIVE 'X'
#define DEAD '.'
#define TRUE 1
#define FALSE 0

void show_rules(void);
void play_game(void);
void output_grid(char grid[][MAX_COL], int number);
int number_of_neighbours(char grid[][MAX_COL], int row, int col);
int grid_is_empty(char grid[][MAX_COL]);
int advance_grid(char grid[][MAX_COL]);

int main(void) {
    int selection;

    do {
        printf("MAIN MENU\n");
        printf("  1. Read the rules\n");
        printf("  2. Load a world and play\n");
        printf("  3. Exit\n");
        printf("Select: ");
        if (scanf("%d", &selection) != 1) {
            selection = 3;
        }
        if (selection == 1) {
            show_rules();
        }
    } while (selection != 2 && selection != 3);

    if (selection == 2) {
        play_game();
    }
    printf("Thank you for playing.\n");
    return 0;
}

void show_rules(void) {
    printf("\nA cell with two or three neighbours survives.\n");
    printf("A cell is born where there are exactly three.\n\n");
}

void play_game(void) {
    char grid[MAX_ROW][MAX_COL];
    char file_name[120];
    char response;
    int row, col;
    int number = 0;
    int finished = FALSE;
    int moved = TRUE;
    FILE *input_file;

    printf("Name of the .dat file: ");
    scanf("%119s", file_name);
    input_file = fopen(file_name, "r");
    if (input_file == NULL) {
        printf("Unable to open the file.\n");
        return;
    }

    /* Fill the grid */
    for (row = 0; row < MAX_ROW; row++) {
        for (col = 0; col < MAX_COL; col++) {
            fscanf(input_file, "%c", &grid[row][col]);
        }
        fscanf(input_file, "\n");
    }
    fclose(input_file);

    /* Game loop */
    while (finished == FALSE) {
        output_grid(grid, number);
        if (grid_is_empty(grid) == TRUE) {
            printf("The world is empty after %d generations.\n", number);
            finished = TRUE;
        } else if (moved == FALSE) {
            printf("The world is the same as before.\n");
            finished = TRUE;
        } else {
            printf("Enter n for the next generation or q to quit: ");
            scanf(" %c", &response);
            if (response == 'q' || response == 'Q') {
                finished = TRUE;
            } else {
                moved = advance_grid(grid);
                number = number + 1;
            }
        }
    }
}

void output_grid(char grid[][MAX_COL], int number) {
    int row, col;
    printf("\n========== Generation %d ==========\n", number);
    for (row = 0; row < MAX_ROW; row++) {
        for (col = 0; col < MAX_COL; col++) {
            putchar(grid[row][col]);
        }
        putchar(10);
    }
}

int number_of_neighbours(char grid[][MAX_COL], int row, int col) {
    int total = 0;
    int r, c;
    for (r = row - 1; r <= row + 1; r++) {
        for (c = col - 1; c <= col + 1; c++) {
            if (r > -1 && c > -1 && r < MAX_ROW && c < MAX_COL) {
                if (grid[r][c] == LIVE) {
                    total = total + 1;
                }
            }
        }
    }
    if (grid[row][col] == LIVE) {
        total = total - 1;
    }
    return total;
}

int grid_is_empty(char grid[][MAX_COL]) {
    int row, col;
    for (row = 0; row < MAX_ROW; row++) {
        for (col = 0; col < MAX_COL; col++) {
            if (grid[row][col] != DEAD) {
                return FALSE;
            }
        }
    }
    return TRUE;
}

/* Counts everything first, then applies the rules. */
int advance_grid(char grid[][MAX_COL]) {
    int counts[MAX_ROW][MAX_COL];
    int row, col;
    int moved = FALSE;

    for (row = 0; row < MAX_ROW; row++) {
        for (col = 0; col < MAX_COL; col++) {
            counts[row][col] = number_of_neighbours(grid, row, col);
        }
    }
    for (row = 0; row < MAX_ROW; row++) {
        for (col = 0; col < MAX_COL; col++) {
            if (grid[row][col] == LIVE && counts[row][col] != 2 && counts[row][col] != 3) {
                grid[row][col] = DEAD;
                moved = TRUE;
            } else if (grid[row][col] == DEAD && counts[row][col] == 3) {
                grid[row][col] = LIVE;
                moved = TRUE;
            }
        }
    }
    return moved;
}
