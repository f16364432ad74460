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
#define NAME_SIZE 260

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    char ring[] = {
        world[row - 1][col - 1], world[row - 1][col], world[row - 1][col + 1],
        world[row][col - 1], world[row][col + 1],
        world[row + 1][col - 1], world[row + 1][col], world[row + 1][col + 1]
    };
    int occupied = 0;

    for (unsigned i = 0; i < sizeof(ring); i++)
    {
        if (ring[i] == ALIVE)
        {
            occupied++;
        }
    }
    return occupied;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int line = ROWS; line > 0; line--)
    {
        for (int spot = COLS; spot > 0; spot--)
        {
            int occupied = count_neighbors(current, line, spot);

            next[line][spot] = current[line][spot];
            if (occupied == BIRTH)
            {
                next[line][spot] = ALIVE;
            }
            else if (occupied > SURVIVE_MAX || occupied < SURVIVE_MIN)
            {
                next[line][spot] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int index = 0; index < ROWS * COLS; index++)
    {
        if (world[1 + index / COLS][1 + index % COLS] == ALIVE)
        {
            return false;
        }
    }
    return true;
}

/* Throws away the rest of a line. */
void skip_line(FILE *from)
{
    int skipped;

    do
    {
        skipped = getc(from);
    } while (skipped != '\n' && skipped != EOF);
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *saved = fopen(name, "r");

    if (saved == NULL)
    {
        return false;
    }
    for (int line = 1; line <= ROWS; line++)
    {
        for (int spot = 1; spot <= COLS; spot++)
        {
            world[line][spot] = getc(saved);
        }
        skip_line(saved);
    }
    fclose(saved);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("\nAfter %d generation%s\n", generation, generation == 1 ? "" : "s");
    for (int line = 0; line < ROWS + 2; line++)
    {
        for (int spot = 0; spot < COLS + 2; spot++)
        {
            bool edge = line == 0 || line > ROWS || spot == 0 || spot > COLS;
            putchar(edge ? '#' : world[line][spot]);
        }
        putchar('\n');
    }
}

/* Shows the newer world, and returns true if the game goes on after it. */
bool take_turn(char newer[ROWS + 2][COLS + 2], char older[ROWS + 2][COLS + 2], int generation)
{
    print_world(newer, generation);
    if (is_empty(newer))
    {
        printf("Every cell is dead, so the game is over.\n");
        return false;
    }
    if (generation != 0 && memcmp(newer, older, sizeof(char[ROWS + 2][COLS + 2])) == 0)
    {
        printf("That is the same as before, so the game is over.\n");
        return false;
    }
    printf("Type y to carry on and q to leave: ");
    if (getchar() != 'y')
    {
        return false;
    }
    skip_line(stdin);
    nextGeneration(newer, older);
    return true;
}

/* Asks for a world and plays it. */
int main(void)
{
    char even[ROWS + 2][COLS + 2];
    char odd[ROWS + 2][COLS + 2];
    char name[NAME_SIZE];
    int length = 0, typed, generation = 0;

    memset(even, DEAD, sizeof(even));
    memset(odd, DEAD, sizeof(odd));

    printf("Name of the .dat file: ");
    while ((typed = getchar()) != '\n' && typed != EOF && length < NAME_SIZE - 1)
    {
        name[length++] = typed;
    }
    name[length] = '\0';

    if (!load_world(name, even))
    {
        printf("The file '%s' cannot be opened.\n", name);
        return 1;
    }
    while (generation % 2 == 0 ? take_turn(even, odd, generation) : take_turn(odd, even, generation))
    {
        generation++;
    }
    return 0;
}
