#include <stdio.h>
#include <stdlib.h>

#define NROW 25
#define NCOL 75

char board[NROW][NCOL];
char temp[NROW][NCOL];

/* how many neighbours */
int neighbours(int r, int c)
{
	int a, b, num = 0;
	for (a = -1; a < 2; a++)
	{
		for (b = -1; b < 2; b++)
		{
			int rr = (r + a + NROW) % NROW;
			int cc = (c + b + NCOL) % NCOL;
			if (board[rr][cc] == 'X')
				num++;
		}
	}
	if (board[r][c] == 'X')
		num--;
	return num;
}

int empty()
{
	int r, c;
	for (r = 0; r < NROW; r++)
		for (c = 0; c < NCOL; c++)
			if (board[r][c] == 'X')
				return 0;
	return 1;
}

void display(int g)
{
	int r, c;
	printf("GENERATION: %d\n", g);
	for (r = 0; r < NROW; r++)
	{
		for (c = 0; c < NCOL; c++)
			putchar(board[r][c]);
		putchar('\n');
	}
}

/* returns how many cells flipped */
int update()
{
	int r, c, flips = 0;
	for (r = 0; r < NROW; r++)
	{
		for (c = 0; c < NCOL; c++)
		{
			switch (neighbours(r, c))
			{
			case 2:
				temp[r][c] = board[r][c];
				break;
			case 3:
				temp[r][c] = 'X';
				break;
			default:
				temp[r][c] = '.';
			}
		}
	}
	for (r = 0; r < NROW; r++)
	{
		for (c = 0; c < NCOL; c++)
		{
			if (board[r][c] != temp[r][c])
				flips++;
			board[r][c] = temp[r][c];
		}
	}
	return flips;
}

int main()
{
	char fname[128];
	int r, c, g = 0, go = 1;
	FILE *f;

	printf("Input file: ");
	scanf("%s", fname);
	if ((f = fopen(fname, "r")) == NULL)
	{
		printf("Error!\n");
		exit(1);
	}
	for (r = 0; r < NROW; r++)
	{
		for (c = 0; c < NCOL; c++)
			board[r][c] = fgetc(f);
		fgetc(f);
	}
	fclose(f);

	display(g);
	while (!empty())
	{
		printf("1 = next generation, 0 = quit: ");
		if (scanf("%d", &go) != 1 || go == 0)
			break;
		if (update() == 0)
		{
			printf("Stable pattern.\n");
			break;
		}
		g++;
		display(g);
	}
	return 0;
}
