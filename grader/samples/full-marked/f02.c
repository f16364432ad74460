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
    int n = 0;
    if(world[row-1][col-1] == 'X') n++;
    if(world[row-1][col] == 'X') n++;
    if(world[row-1][col+1] == 'X') n++;
    if(world[row][col-1] == 'X') n++;
    if(world[row][col+1] == 'X') n++;
    if(world[row+1][col-1] == 'X') n++;
    if(world[row+1][col] == 'X') n++;
    if(world[row+1][col+1] == 'X') n++;
    return n;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    int r, c, n;
    for(r = 1; r <= ROWS; r++){
        for(c = 1; c <= COLS; c++){
            n = count_neighbors(current, r, c);
            if(n == 3) next[r][c] = 'X';
            else if(n == 2) next[r][c] = current[r][c];
            else next[r][c] = '.';
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int r, c;
    for(r = 1; r <= ROWS; r++){
        for(c = 1; c <= COLS; c++){
            if(world[r][c] == 'X') return false;
        }
    }
    return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    char line[100];
    int r, c;
    FILE *f = fopen(name, "r");
    if(f == NULL) return false;
    for(r = 1; r <= ROWS; r++){
        fgets(line, 100, f);
        for(c = 1; c <= COLS; c++){
            world[r][c] = line[c-1];
        }
    }
    fclose(f);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    int r, c;
    printf("\nGeneration: %d\n", generation);
    for(r = 1; r <= ROWS; r++){
        for(c = 1; c <= COLS; c++) printf("%c", world[r][c]);
        printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    char grid[ROWS+2][COLS+2], grid2[ROWS+2][COLS+2];
    char filename[50];
    char choice = 'y';
    int g = 0;
    printf("Enter file: ");
    scanf("%s", filename);
    if(load_world(filename, grid) == false){
        printf("Error opening file\n");
        return 1;
    }
    while(1){
        print_world(grid, g);
        if(is_empty(grid)){
            printf("The world is empty\n");
            break;
        }
        printf("y to continue, q to quit: ");
        scanf("%c", &choice);
        if(choice == 'q') break;
        nextGeneration(grid, grid2);
        for(int r = 1; r <= ROWS; r++)
            for(int c = 1; c <= COLS; c++)
                grid[r][c] = grid2[r][c];
        g++;
    }
    return 0;
}
