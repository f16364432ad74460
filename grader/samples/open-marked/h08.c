#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const int rows = 25;
const int cols = 75;

// makes a blank board on the heap
int **make_board(void)
{
    int **board = malloc(rows * sizeof(int *));
    for (int i = 0; i < rows; i++)
    {
        board[i] = calloc(cols, sizeof(int));
    }
    return board;
}

void free_board(int **board)
{
    for (int i = 0; i < rows; i++)
    {
        free(board[i]);
    }
    free(board);
}

int count_live(int **board, int y, int x)
{
    int live = 0;
    for (int dy = -1; dy <= 1; dy++)
    {
        if (y + dy == -1 || y + dy == rows)
        {
            continue;
        }
        for (int dx = -1; dx <= 1; dx++)
        {
            if (x + dx != -1 && x + dx != cols && (dx || dy))
            {
                live += board[y + dy][x + dx];
            }
        }
    }
    return live;
}

int is_blank(int **board)
{
    for (int i = 0; i < rows * cols; i++)
    {
        if (board[i / cols][i % cols])
        {
            return 0;
        }
    }
    return 1;
}

void print_board(int **board, int round)
{
    printf("\nRound %i\n\n", round);
    for (int i = 0; i < rows; i++)
    {
        for (int j = 0; j < cols; j++)
        {
            printf(board[i][j] ? "#" : ".");
        }
        printf("\n");
    }
}

int main(void)
{
    char word[256];
    printf("Filename: ");
    scanf("%255s", word);
    FILE *file = fopen(word, "r");
    if (file == NULL)
    {
        printf("Could not open file.\n");
        return 1;
    }

    int **current = make_board();
    int **spare = make_board();
    for (int i = 0; i < rows && fgets(word, 256, file) != NULL; i++)
    {
        for (int j = 0; j < cols; j++)
        {
            current[i][j] = word[j] == 'X';
        }
    }
    fclose(file);

    int round = 1;
    int stuck = 0;
    print_board(current, round);
    while (!stuck && !is_blank(current))
    {
        printf("Type next or quit: ");
        if (scanf("%255s", word) != 1 || strcmp(word, "quit") == 0)
        {
            break;
        }
        stuck = 1;
        for (int i = 0; i < rows; i++)
        {
            for (int j = 0; j < cols; j++)
            {
                int live = count_live(current, i, j);
                spare[i][j] = live == 3 || (current[i][j] && live == 2);
                if (spare[i][j] != current[i][j])
                {
                    stuck = 0;
                }
            }
        }
        // swap the two boards
        int **tmp = current;
        current = spare;
        spare = tmp;
        round++;
        print_board(current, round);
    }

    if (is_blank(current))
    {
        printf("Empty world!\n");
    }
    else if (stuck)
    {
        printf("Still life!\n");
    }
    free_board(current);
    free_board(spare);
    return 0;
}
