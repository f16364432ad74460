/*
 * Conway's Game of Life. README.md has the task.
 */
#include <stdio.h>

#define ROWS 25
#define COLUMNS 75

int read_world(int world[ROWS][COLUMNS]);
void show_world(int world[ROWS][COLUMNS], int generation);
int count_live(int world[ROWS][COLUMNS], int x, int y);
int is_world_empty(int world[ROWS][COLUMNS]);
int do_rules(int world[ROWS][COLUMNS]);

int main(void)
{
    int world[ROWS][COLUMNS];
    int generation = 0;
    char answer[20];

    if (read_world(world) == 0)
        return 1;
    show_world(world, generation);

    while (1) {
        if (is_world_empty(world)) {
            printf("All the cells are dead. Game over.\n");
            break;
        }
        printf("Continue? y or n\n");
        scanf("%19s", answer);
        if (answer[0] != 'y')
            break;
        if (do_rules(world) == 0) {
            printf("No change. Game over.\n");
            break;
        }
        generation += 1;
        show_world(world, generation);
    }
    return 0;
}

// ask for the file and fill in the array
int read_world(int world[ROWS][COLUMNS])
{
    char name[150];
    char letter;
    printf("What file do you want to load?\n");
    scanf("%149s", name);
    FILE *data = fopen(name, "r");
    if (data == NULL) {
        printf("File not found\n");
        return 0;
    }
    for (int x = 0; x < ROWS; x++) {
        for (int y = 0; y < COLUMNS; y++) {
            fscanf(data, " %c", &letter);
            if (letter == 'X')
                world[x][y] = 1;
            else
                world[x][y] = 0;
        }
    }
    fclose(data);
    return 1;
}

void show_world(int world[ROWS][COLUMNS], int generation)
{
    printf("generation %d\n", generation);
    for (int x = 0; x < ROWS; x++) {
        for (int y = 0; y < COLUMNS; y++) {
            if (world[x][y] == 1)
                printf("X");
            else
                printf(".");
        }
        printf("\n");
    }
}

int count_live(int world[ROWS][COLUMNS], int x, int y)
{
    int live = 0;
    for (int i = x - 1; i < x + 2; i++) {
        if (i < 0 || i == ROWS)
            continue;
        for (int j = y - 1; j < y + 2; j++) {
            if (j < 0 || j == COLUMNS)
                continue;
            live += world[i][j];
        }
    }
    return live - world[x][y];
}

int is_world_empty(int world[ROWS][COLUMNS])
{
    int result = 1;
    for (int x = 0; x < ROWS; x++)
        for (int y = 0; y < COLUMNS; y++)
            if (world[x][y] == 1)
                result = 0;
    return result;
}

// births and deaths, returns how many there were
int do_rules(int world[ROWS][COLUMNS])
{
    int events = 0;
    for (int x = 0; x < ROWS; x++) {
        for (int y = 0; y < COLUMNS; y++) {
            int live = count_live(world, x, y);
            if (world[x][y] == 1 && live != 2 && live != 3) {
                world[x][y] = 0;
                events++;
            } else if (world[x][y] == 0 && live == 3) {
                world[x][y] = 1;
                events++;
            }
        }
    }
    return events;
}
