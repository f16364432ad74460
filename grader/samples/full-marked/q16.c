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
#define GENERATIONS 20
#define SIZE 100

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
	int counter = 0;

	for (int i = 0; i < 3; i++)
	{
		for (int j = 0; j < 3; j++)
		{
			if (world[row + i - 1][col + j - 1] == ALIVE && !(i == 1 && j == 1))
			{
				counter++;
			}
		}
	}
	return counter;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
	for (int i = 1; i <= ROWS; i++)
	{
		for (int j = 1; j <= COLS; j++)
		{
			int counter = count_neighbors(current, i, j);

			if (current[i][j] == ALIVE && (counter == SURVIVE_MIN || counter == SURVIVE_MAX))
				next[i][j] = ALIVE;
			else if (current[i][j] == DEAD && counter >= BIRTH)
				next[i][j] = ALIVE;
			else
				next[i][j] = DEAD;
		}
	}
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
	int counter = 0;

	for (int i = 1; i <= ROWS; i++)
		for (int j = 1; j <= COLS; j++)
			counter += (world[i][j] == ALIVE);
	return !counter;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
	char oneLine[SIZE];
	int lineNo = 1;
	FILE *ifp = fopen(name, "r");

	if (ifp == NULL)
		return false;

	fgets(oneLine, SIZE, ifp);
	while (!feof(ifp))
	{
		for (int j = 1; j <= COLS; j++)
			world[lineNo][j] = oneLine[j - 1];
		lineNo++;
		fgets(oneLine, SIZE, ifp);
	}
	fclose(ifp);
	return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
	printf("*** Generation %d ***\n", generation);
	for (int i = 1; i <= ROWS; i++)
	{
		printf("\t");
		for (int j = 1; j <= COLS; j++)
			printf("%c", world[i][j]);
		printf("\n");
	}
	printf("\n");
}

/* Asks for a world and plays it. */
int main(void)
{
	char parent[ROWS + 2][COLS + 2], child[ROWS + 2][COLS + 2];
	char userFile[SIZE];
	char again;

	memset(parent, DEAD, sizeof(parent));
	memset(child, DEAD, sizeof(child));

	printf("Enter the data file to use: ");
	scanf("%99s", userFile);
	getchar();
	if (!load_world(userFile, child))
	{
		printf("ERROR: %s could not be opened\n", userFile);
		return 1;
	}

	for (int gen = 0; gen <= GENERATIONS; gen++)
	{
		print_world(child, gen);
		if (is_empty(child))
		{
			printf("The population is extinct.\n");
			break;
		}
		if (memcmp(parent, child, sizeof(child)) == 0)
		{
			printf("The population is stable.\n");
			break;
		}
		printf("Do you want to continue (y/q)? ");
		again = getchar();
		getchar();
		if (again != 'y')
			break;
		memcpy(parent, child, sizeof(child));
		nextGeneration(parent, child);
	}
	printf("End of simulation.\n");
	return 0;
}
