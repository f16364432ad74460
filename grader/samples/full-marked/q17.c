// Conway's Game of Life
// Shows a world one generation at a time.
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The size of the world. */
#define ROWS 25
#define COLS 75

/* The rules, as numbers of live neighbours. Change them and watch! */
#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

// Live cells among the three that are side by side around col.
int three_across(char cells[], int col)
{
    return (cells[col - 1] == ALIVE) + (cells[col] == ALIVE) + (cells[col + 1] == ALIVE);
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int result = three_across(world[row - 1], col) + three_across(world[row + 1], col);
    result += world[row][col - 1] == ALIVE;
    result += world[row][col + 1] == ALIVE;
    return result;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    memset(next, DEAD, sizeof(char[ROWS + 2][COLS + 2]));
    for (int down = 1; down <= ROWS; down++) {
        for (int across = 1; across <= COLS; across++) {
            int n = count_neighbors(current, down, across);
            if (current[down][across] == ALIVE && n >= SURVIVE_MIN && n <= SURVIVE_MAX)
                next[down][across] = ALIVE;
            if (current[down][across] == DEAD && n == BIRTH)
                next[down][across] = ALIVE;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int down = 1; down <= ROWS; down++) {
        for (int across = 1; across <= COLS; across++) {
            if (world[down][across] == ALIVE)
                return false;
        }
    }
    return true;
}

// True if the two worlds match.
bool same_world(char left[ROWS + 2][COLS + 2], char right[ROWS + 2][COLS + 2])
{
    bool match = true;
    for (int down = 1; down <= ROWS; down++) {
        for (int across = 1; across <= COLS; across++) {
            if (left[down][across] != right[down][across])
                match = false;
        }
    }
    return match;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    char word[COLS];
    FILE *dat = fopen(name, "r");
    if (dat == NULL)
        return false;

    memset(world, DEAD, sizeof(char[ROWS + 2][COLS + 2]));
    for (int down = 1; down <= ROWS; down++) {
        fscanf(dat, "%s", word);
        for (int across = 1; across <= COLS; across++)
            world[down][across] = word[across - 1];
    }
    fclose(dat);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Step %d\n", generation);
    for (int down = 1; down <= ROWS; down++) {
        for (int across = 1; across <= COLS; across++)
            putchar(world[down][across] == ALIVE ? 'O' : '_');
        putchar('\n');
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char life[ROWS + 2][COLS + 2];
    char after[ROWS + 2][COLS + 2];
    char location[150];
    int steps = 0;
    bool settled = false;

    puts("Where is your world saved?");
    scanf("%149s", location);
    if (!load_world(location, life)) {
        puts("There is no file with that name.");
        return 1;
    }

    print_world(life, steps);
    while (!settled && !is_empty(life)) {
        char pick = 'q';
        puts("Take a step? y/q");
        scanf(" %c", &pick);
        if (pick == 'q')
            return 0;

        nextGeneration(life, after);
        settled = same_world(life, after);
        memcpy(life, after, sizeof life);
        steps += 1;
        print_world(life, steps);
    }

    if (settled)
        puts("It stays like this forever.");
    else
        puts("Your world is empty.");
    return 0;
}
