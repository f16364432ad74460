#include <stdio.h>
#include <string.h>

#define MAXROW 25
#define MAXCOL 75

int getNeighbors(char b[][MAXCOL+1], int r, int c);
int checkEmpty(char b[][MAXCOL+1]);
void display(char b[][MAXCOL+1], int generation);

int main(void)
{
	char board[MAXROW][MAXCOL+1];
	char newBoard[MAXROW][MAXCOL+1];
	char fileName[128];
	int choice = 1;
	int generation = 1;
	int r, c, n, same;
	FILE *inFile;

	printf("Welcome to the Game of Life!\n");
	printf("Please enter a file name: ");
	scanf("%s", fileName);

	inFile = fopen(fileName, "r");
	if (inFile == NULL)
	{
		printf("Error opening file.\n");
		return 1;
	}
	for (r = 0; r < MAXROW; r++)
	{
		fscanf(inFile, "%75s", board[r]);
	}
	fclose(inFile);

	display(board, generation);

	while (choice != 0)
	{
		if (checkEmpty(board) == 1)
		{
			printf("All of the cells have died.\n");
			return 0;
		}

		printf("Enter 1 for the next generation or 0 to quit: ");
		scanf("%d", &choice);

		if (choice != 0)
		{
			//apply the rules
			for (r = 0; r < MAXROW; r++)
			{
				for (c = 0; c < MAXCOL; c++)
				{
					n = getNeighbors(board, r, c);
					if (n == 3)
						newBoard[r][c] = 'X';
					else if (n == 2)
						newBoard[r][c] = board[r][c];
					else
						newBoard[r][c] = '.';
				}
				newBoard[r][MAXCOL] = '\0';
			}

			//compare and copy
			same = 1;
			for (r = 0; r < MAXROW; r++)
			{
				if (strcmp(board[r], newBoard[r]) != 0)
					same = 0;
				strcpy(board[r], newBoard[r]);
			}

			generation++;
			display(board, generation);
			if (same)
			{
				printf("The world is stable.\n");
				return 0;
			}
		}
	}
	printf("Thanks for playing!\n");
	return 0;
}

//checks all eight directions
int getNeighbors(char b[][MAXCOL+1], int r, int c)
{
	int n = 0;

	if (r > 0 && c > 0 && b[r-1][c-1] == 'X') n++;
	if (r > 0 && b[r-1][c] == 'X') n++;
	if (r > 0 && c < MAXCOL-1 && b[r-1][c+1] == 'X') n++;
	if (c > 0 && b[r][c-1] == 'X') n++;
	if (c < MAXCOL-1 && b[r][c+1] == 'X') n++;
	if (r < MAXROW-1 && c > 0 && b[r+1][c-1] == 'X') n++;
	if (r < MAXROW-1 && b[r+1][c] == 'X') n++;
	if (r < MAXROW-1 && c < MAXROW-1 && b[r+1][c+1] == 'X') n++;

	return n;
}

int checkEmpty(char b[][MAXCOL+1])
{
	int r;
	for (r = 0; r < MAXROW; r++)
	{
		if (strchr(b[r], 'X') != NULL)
			return 0;
	}
	return 1;
}

void display(char b[][MAXCOL+1], int generation)
{
	int r;
	printf("\nGENERATION %d:\n", generation);
	for (r = 0; r < MAXROW; r++)
		printf("%s\n", b[r]);
}
