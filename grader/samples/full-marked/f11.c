/* GAME OF LIFE */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75
#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3
#define ALIVE 'X'
#define DEAD '.'
#define TURNS 50

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

char Board[ROWS + 2][COLS + 2];
char NewBoard[ROWS + 2][COLS + 2];

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int Count = 0;
    int i, j;
    for (i = row - 1; i <= row + 1; i++)
    {
        for (j = col - 1; j <= col + 1; j++)
        {
            if (i != row && j != col)
            {
                if (world[i][j] == ALIVE)
                Count++;
            }
        }
    }
    return Count;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    int i, j, Count;
    for (i = 1; i <= ROWS; i++)
    {
        for (j = 1; j <= COLS; j++)
        {
            Count = count_neighbors(current, i, j);
            if (current[i][j] == ALIVE)
            {
                if (Count == 2 || Count == 3) next[i][j] = ALIVE;
                else next[i][j] = DEAD;
            }
            else
            {
                if (Count == 3) next[i][j] = ALIVE;
                else next[i][j] = DEAD;
            }
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int i, j, Flag = 0;
    for (i = 1; i <= ROWS; i++)
        for (j = 1; j <= COLS; j++)
            if (world[i][j] == ALIVE) Flag = 1;
    if (Flag == 1) return false;
    else return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *File = fopen(name, "r");
    char Line[COLS + 2];
    int i, j;
    if (File == NULL) return false;
    for (i = 1; i <= ROWS; i++)
    {
        fgets(Line, sizeof(Line), File);
        for (j = 0; Line[j] == ALIVE || Line[j] == DEAD; j++)
            world[i][j + 1] = Line[j];
    }
    fclose(File);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    int i, j;
    printf("***** Generation %d *****\n", generation);
    for (i = 1; i <= ROWS; i++)
    {
        for (j = 1; j <= COLS; j++) printf("%c", world[i][j]);
        printf("\n");
    }
}

int main(void)
{
    char Name[60];
    char Choice;
    int Turn, Same = 0;
    memset(Board, DEAD, sizeof(Board));
    memset(NewBoard, DEAD, sizeof(NewBoard));
    printf("ENTER THE FILE NAME: ");
    scanf("%59s", Name);
    if (load_world(Name, Board) == false)
    {
        printf("FILE CANNOT BE OPENED\n");
        return 0;
    }
    for (Turn = 0; Turn < TURNS; Turn++)
    {
        print_world(Board, Turn);
        if (is_empty(Board) == true)
        {
            printf("THE WORLD IS EMPTY\n");
            break;
        }
        if (Same == 1) break;
        printf("CONTINUE (y) OR QUIT (q): ");
        scanf(" %c", &Choice);
        if (Choice == 'q') break;
        nextGeneration(Board, NewBoard);
        if (memcmp(Board, NewBoard, sizeof(Board)) == 0) Same = 1;
        memcpy(Board, NewBoard, sizeof(Board));
    }
    return 0;
}
