/* game of life */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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

char board[ROWS + 2][COLS + 2];
char temp[ROWS + 2][COLS + 2];
int turn;

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int cnt = 0;
    for (int i = -1; i < 2; i++)
        for (int j = -1; j < 2; j++)
            if ((i != 0 || j != 0) && world[row+i][col+j] == ALIVE) cnt++;
    return cnt;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j < COLS; j++) {
            int cnt = count_neighbors(current, i, j);
            next[i][j] = DEAD;
            if (cnt == 3) next[i][j] = ALIVE;
            if (cnt == 2 && current[i][j] == ALIVE) next[i][j] = ALIVE;
        }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int found = 0;
    for (int i = 1; i <= ROWS; i++)
        for (int j = 1; j <= COLS; j++)
            if (world[i][j] == ALIVE) found = 1;
    if (found == 1) return false;
    else return true;
}

void setup()
{
    char fname[60];
    for (int i = 0; i < ROWS + 2; i++)
        for (int j = 0; j < COLS + 2; j++)
            board[i][j] = temp[i][j] = DEAD;

    printf("Type the file name\n");
    scanf("%59s", fname);
    FILE *fptr = fopen(fname, "r");
    if (!fptr) {
        printf("That file doesnt exist\n");
        exit(1);
    }
    int i = 1, j = 1, ch;
    while ((ch = getc(fptr)) != EOF) {
        if (ch == '\n') {
            i++;
            j = 1;
        } else if (ch != '\r') {
            board[i][j++] = ch;
        }
    }
    fclose(fptr);
}

void show()
{
    printf("Turn %d\n", turn);
    for (int i = 1; i <= ROWS; i++) {
        for (int j = 1; j <= COLS; j++)
            printf("%c ", board[i][j]);
        printf("\n");
    }
}

void update()
{
    for (int i = 1; i <= ROWS; i++)
        for (int j = 1; j <= COLS; j++)
            board[i][j] = temp[i][j];
}

int unchanged()
{
    for (int i = 1; i <= ROWS; i++)
        for (int j = 1; j <= COLS; j++)
            if (board[i][j] != temp[i][j]) return 0;
    return 1;
}

int main(void)
{
    char c;
    int stuck = 0;
    setup();
    while (1) {
        show();
        if (is_empty(board)) {
            printf("Everyone died\n");
            exit(0);
        }
        if (stuck) {
            printf("Same as last time\n");
            exit(0);
        }
        printf("y for more, q to stop\n");
        scanf(" %c", &c);
        if (c == 'q') exit(0);
        nextGeneration(board, temp);
        update();
        stuck = unchanged();
        turn++;
    }
}
