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

/*
 * Cells are [1..ROWS][1..COLS]. Rows 0 and ROWS + 1 and columns 0 and COLS + 1
 * are the border. It is always DEAD, so every cell has eight neighbours.
 */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int alive = 0;
    for (int r = row - 1; r <= row + 1; r++)
    {
        for (int c = col - 1; c <= col + 1; c++)
        {
            if (r == row && c == col)
            {
                continue;
            }
            if (world[r][c] == ALIVE)
            {
                alive++;
            }
        }
    }
    return alive;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++)
    {
        for (int c = 1; c <= COLS; c++)
        {
            int alive = count_neighbors(current, r, c);
            bool survives = current[r][c] == ALIVE && alive >= SURVIVE_MIN && alive <= SURVIVE_MAX;
            bool born = current[r][c] == DEAD && alive == BIRTH;
            next[r][c] = (survives || born) ? ALIVE : DEAD;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int r = 1; r <= ROWS; r++)
    {
        if (memchr(&world[r][1], ALIVE, COLS) != NULL)
        {
            return false;
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    char buffer[COLS + 5];
    int r = 1;
    FILE *file = fopen(name, "r");
    if (file == NULL)
    {
        return false;
    }
    while (r <= ROWS && fgets(buffer, sizeof buffer, file) != NULL)
    {
        strncpy(&world[r][1], buffer, COLS);
        r++;
    }
    fclose(file);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %d\n", generation);
    for (int r = 1; r <= ROWS; r++)
    {
        printf("%.75s\n", &world[r][1]);
    }
}

/* Returns true if the user wants another generation. */
bool ask(void)
{
    char line[32];
    printf("Next generation? (y/q) ");
    if (fgets(line, sizeof line, stdin) == NULL)
    {
        return false;
    }
    return line[0] != 'q';
}

/* Asks for a world and plays it. */
int main(void)
{
    char world[ROWS + 2][COLS + 2];
    char previous[ROWS + 2][COLS + 2];
    char name[200];
    int generation = 0;

    memset(world, DEAD, sizeof world);
    memset(previous, DEAD, sizeof previous);
    while (true)
    {
        printf("File name: ");
        if (fgets(name, sizeof name, stdin) == NULL)
        {
            return 1;
        }
        name[strcspn(name, "\n")] = 0;
        if (load_world(name, world))
        {
            break;
        }
        printf("Cannot open %s, try again.\n", name);
    }

    print_world(world, generation);
    while (!is_empty(world) && memcmp(world, previous, sizeof world) != 0 && ask())
    {
        memcpy(previous, world, sizeof world);
        nextGeneration(previous, world);
        print_world(world, ++generation);
    }
    if (is_empty(world))
    {
        printf("The world is empty.\n");
    }
    return 0;
}
