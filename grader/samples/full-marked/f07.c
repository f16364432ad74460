/*
 * Conway's Game of Life.
 * Programming 1, assignment 4
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* The size of the world. */
#define ROWS 25
#define COLS 75

#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* 1 for a live cell and 0 for a dead one */
int value(char cell)
{
    if (cell == ALIVE)
    {
        return 1;
    }
    return 0;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int above = value(world[row - 1][col - 1]) + value(world[row - 1][col]) + value(world[row - 1][col + 1]);
    int beside = value(world[row][col - 1]) + value(world[row][col + 1]);
    int below = value(world[row + 1][col - 1]) + value(world[row + 1][col]) + value(world[row + 1][col + 1]);
    return above + beside + below;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int line = 1; line <= ROWS; line++)
    {
        for (int place = 1; place <= COLS; place++)
        {
            switch (count_neighbors(current, line, place))
            {
                case SURVIVE_MIN:
                    next[line][place] = current[line][place];
                    break;
                case BIRTH:
                    next[line][place] = ALIVE;
                    break;
                default:
                    next[line][place] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int sum = 0;
    for (int line = 1; line <= ROWS; line++)
    {
        for (int place = 1; place <= COLS; place++)
        {
            sum += value(world[line][place]);
        }
    }
    return sum == 0;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    char buffer[100];
    FILE *source = fopen(name, "r");
    if (source == NULL)
    {
        return false;
    }
    for (int line = 1; line <= ROWS; line++)
    {
        fgets(buffer, sizeof(buffer), source);
        for (int place = 1; place <= COLS; place++)
        {
            world[line][place] = buffer[place - 1];
        }
    }
    fclose(source);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("This is generation %d\n", generation);
    for (int line = 1; line <= ROWS; line++)
    {
        for (int place = 1; place <= COLS; place++)
        {
            printf(value(world[line][place]) ? "*" : ".");
        }
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char present[ROWS + 2][COLS + 2];
    char future[ROWS + 2][COLS + 2];
    char path[100];
    char response[20];
    int age = 0;
    int differences = 1;

    printf("Name of the data file: ");
    fgets(path, sizeof(path), stdin);
    strtok(path, "\n");
    if (!load_world(path, present))
    {
        printf("Unable to open the file.\n");
        exit(EXIT_FAILURE);
    }
    print_world(present, age);

    while (differences > 0 && !is_empty(present))
    {
        printf("Press y to continue or q to quit: ");
        if (fgets(response, sizeof(response), stdin) == NULL || response[0] == 'q')
        {
            break;
        }
        nextGeneration(present, future);
        differences = 0;
        for (int line = 1; line <= ROWS; line++)
        {
            for (int place = 1; place <= COLS; place++)
            {
                if (present[line][place] != future[line][place])
                {
                    differences++;
                    present[line][place] = future[line][place];
                }
            }
        }
        age++;
        print_world(present, age);
    }
    return 0;
}
