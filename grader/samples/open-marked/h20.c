/* Conway's Game of Life -- Tuesday lab */

#include <stdio.h>
#include <stdbool.h>

#define ROW_COUNT 25
#define COL_COUNT 75

bool read_world(bool world[ROW_COUNT][COL_COUNT]);
void write_world(bool world[ROW_COUNT][COL_COUNT], int generation);
int count_live_neighbours(bool world[ROW_COUNT][COL_COUNT], int row, int col);
bool is_world_empty(bool world[ROW_COUNT][COL_COUNT]);
bool next_generation(bool world[ROW_COUNT][COL_COUNT]);
bool ask_to_continue(void);

int main(void) {
    bool world[ROW_COUNT][COL_COUNT];
    int generation = 0;

    if (!read_world(world)) {
        printf("There was a problem opening the file.\n");
        return 1;
    }
    write_world(world, generation);

    while (!is_world_empty(world)) {
        if (!ask_to_continue()) {
            return 0;
        }
        bool changed = next_generation(world);
        generation++;
        write_world(world, generation);
        if (!changed) {
            printf("This generation is the same as the last one.\n");
            return 0;
        }
    }
    printf("The world is empty.\n");
    return 0;
}

bool read_world(bool world[ROW_COUNT][COL_COUNT]) {
    char file_name[200];
    printf("Please type the name of your .dat file: ");
    scanf("%199s", file_name);

    FILE *world_file = fopen(file_name, "r");
    if (world_file == NULL) {
        return false;
    }
    for (int row = 0; row < ROW_COUNT; row++) {
        char letters[COL_COUNT + 1];
        fscanf(world_file, "%75s", letters);
        for (int col = 0; col < COL_COUNT; col++) {
            world[row][col] = letters[col] == 'X';
        }
    }
    fclose(world_file);
    return true;
}

void write_world(bool world[ROW_COUNT][COL_COUNT], int generation) {
    printf("\nGeneration %d\n", generation);
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int col = 0; col < COL_COUNT; col++) {
            printf("%c", world[row][col] ? 'X' : '.');
        }
        printf("\n");
    }
}

int count_live_neighbours(bool world[ROW_COUNT][COL_COUNT], int row, int col) {
    bool has_up = row > 0;
    bool has_down = row < ROW_COUNT - 1;
    bool has_left = col > 0;
    bool has_right = col < COL_COUNT - 1;
    int neighbours = 0;

    if (has_up && world[row - 1][col]) neighbours++;
    if (has_down && world[row + 1][col]) neighbours++;
    if (has_left && world[row][col - 1]) neighbours++;
    if (has_right && world[row][col + 1]) neighbours++;
    if (has_up && has_left && world[row - 1][col - 1]) neighbours++;
    if (has_up && has_right && world[row - 1][col + 1]) neighbours++;
    if (has_down && has_left && world[row + 1][col - 1]) neighbours++;
    if (has_down && has_right && world[row + 1][col + 1]) neighbours++;
    return neighbours;
}

bool is_world_empty(bool world[ROW_COUNT][COL_COUNT]) {
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int col = 0; col < ROW_COUNT; col++) {
            if (world[row][col]) {
                return false;
            }
        }
    }
    return true;
}

bool next_generation(bool world[ROW_COUNT][COL_COUNT]) {
    bool new_world[ROW_COUNT][COL_COUNT];
    bool changed = false;

    for (int row = 0; row < ROW_COUNT; row++) {
        for (int col = 0; col < COL_COUNT; col++) {
            int neighbours = count_live_neighbours(world, row, col);
            if (world[row][col]) {
                new_world[row][col] = (neighbours == 2 || neighbours == 3);
            } else {
                new_world[row][col] = (neighbours == 3);
            }
        }
    }
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int col = 0; col < COL_COUNT; col++) {
            changed = changed || world[row][col] != new_world[row][col];
            world[row][col] = new_world[row][col];
        }
    }
    return changed;
}

bool ask_to_continue(void) {
    char answer = 'n';
    printf("Do you want to go on? (y for yes, n for no): ");
    scanf(" %c", &answer);
    return answer == 'y' || answer == 'Y';
}
