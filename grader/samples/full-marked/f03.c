/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
 */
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
#define MAX_LINE 256

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    const int down[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
    const int right[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
    int living = 0;

    for (int k = 0; k < 8; k++) {
        if (world[row + down[k]][col + right[k]] == ALIVE) {
            living++;
        }
    }
    return living;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int row = 1; row <= ROWS; row++) {
        for (int col = 1; col <= COLS; col++) {
            int around = count_neighbors(current, row, col);
            bool lives;
            if (current[row][col] == ALIVE) {
                lives = around >= SURVIVE_MIN && around <= SURVIVE_MAX;
            } else {
                lives = around == BIRTH;
            }
            next[row][col] = lives ? ALIVE : DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int row = 1; row <= ROWS; row++) {
        if (memchr(&world[row][1], ALIVE, COLS) != NULL) {
            return false;
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    char text[MAX_LINE];
    FILE *file = fopen(name, "r");

    if (file == NULL) {
        return false;
    }
    for (int row = 1; row <= ROWS; row++) {
        if (fgets(text, sizeof text, file) == NULL || strlen(text) < COLS) {
            fclose(file);
            return false;
        }
        memcpy(&world[row][1], text, COLS);
    }
    fclose(file);
    return true;
}

/* Draws the top or the bottom of the frame. */
static void print_rule(void)
{
    putchar('+');
    for (int col = 0; col < COLS; col++) {
        putchar('-');
    }
    puts("+");
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation: %d\n", generation);
    print_rule();
    for (int row = 1; row <= ROWS; row++) {
        putchar('|');
        for (int col = 1; col <= COLS; col++) {
            putchar(world[row][col] == ALIVE ? '#' : ' ');
        }
        puts("|");
    }
    print_rule();
}

/* Shows a question and reads the reply, without its newline. */
static bool ask(const char question[], char reply[MAX_LINE])
{
    printf("%s ", question);
    if (fgets(reply, MAX_LINE, stdin) == NULL) {
        return false;
    }
    reply[strcspn(reply, "\r\n")] = '\0';
    return true;
}

/* Asks for a world and plays it. */
int main(void)
{
    char worlds[2][ROWS + 2][COLS + 2];
    char reply[MAX_LINE];

    memset(worlds, DEAD, sizeof worlds);
    while (true) {
        if (!ask("World file:", reply)) {
            return 1;
        }
        if (load_world(reply, worlds[0])) {
            break;
        }
        fprintf(stderr, "I can't read \"%s\". Try again.\n", reply);
    }

    for (int generation = 0;; generation++) {
        int now = generation % 2;
        print_world(worlds[now], generation);
        if (is_empty(worlds[now])) {
            puts("No life is left.");
            break;
        }
        if (memcmp(worlds[0], worlds[1], sizeof worlds[0]) == 0) {
            puts("The world has settled.");
            break;
        }
        if (!ask("Next [y] or quit [q]?", reply) || reply[0] == 'q') {
            break;
        }
        nextGeneration(worlds[now], worlds[1 - now]);
    }
    return 0;
}
