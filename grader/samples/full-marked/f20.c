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

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    char ring[8] = { world[row-1][col-1], world[row-1][col], world[row-1][col+1], world[row][col-1],
        world[row][col+1], world[row+1][col-1], world[row+1][col], world[row+1][col+1] };
    int xs = 0;
    for (int i = 0; i < 8; i++){
        if (ring[i] == ALIVE) xs++;
    }
    return xs;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++){
        for (int k = 1; k <= COLS; k++){
            if (count_neighbors(current, i, k) == BIRTH){
                next[i][k] = ALIVE;
            }
            else if (current[i][k] == ALIVE && count_neighbors(current, i, k) == SURVIVE_MIN){
                next[i][k] = ALIVE;
            }
            else{
                next[i][k] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++){
        for (int k = 1; k <= COLS; k++){
            if (world[i][k] == ALIVE){
                return false;
            }
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    char lines[ROWS][80];
    FILE * data = fopen(name, "r");
    if (data == NULL){
        return false;
    }
    for (int i = 0; i < ROWS; i++){
        fgets(lines[i], 80, data);
    }
    fclose(data);

    for (int i = 0; i < ROWS; i++){
        for (int k = 0; k < COLS; k++){
            world[i+1][k+1] = lines[i][k];
        }
    }
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("Generation %i\n", generation);
    for (int i = 1; i < ROWS; i++){
        for (int k = 1; k <= COLS; k++){
            printf("%c", world[i][k]);
        }
        printf("\n");
    }
}

// makes everything dead
void reset(char world[ROWS + 2][COLS + 2])
{
    for (int i = 0; i <= ROWS + 2; i++){
        for (int k = 0; k < COLS + 2; k++){
            world[i][k] = DEAD;
        }
    }
}

// does one turn, returns 1 when the world stayed the same
int take_turn(char world[ROWS + 2][COLS + 2], int turn)
{
    static char after[ROWS + 2][COLS + 2];
    reset(after);
    nextGeneration(world, after);
    int stuck = memcmp(world, after, sizeof(after)) == 0;
    memcpy(world, after, sizeof(after));
    turn++;
    print_world(world, turn);
    return stuck;
}

/* Asks for a world and plays it. */
int main(void)
{
    static char cells[ROWS + 2][COLS + 2];
    char textfile[70];
    char yq[5];
    int turn = 0;
    int stuck = 0;

    reset(cells);
    printf("Type in the file you want: ");
    scanf("%69s", textfile);
    if (load_world(textfile, cells) != true){
        printf("I couldn't find that file\n");
        return 0;
    }
    print_world(cells, turn);

    while (1){
        if (is_empty(cells)){
            printf("The world is empty!\n");
            return 0;
        }
        if (stuck){
            printf("The world is stuck!\n");
            return 0;
        }
        printf("Next one? y = yes q = quit ");
        scanf("%4s", yq);
        if (yq[0] == 'q'){
            return 0;
        }
        stuck = take_turn(cells, turn);
    }
}
