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
bool sameWorld(char a[ROWS + 2][COLS + 2], char b[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
	int neighbours = 0;
	for (int d = -1; d <= 1; d++) {
		if (world[row - 1][col + d] == ALIVE) neighbours++;
		if (world[row + 1][col + d] == ALIVE) neighbours++;
	}
	if (world[row][col - 1] == ALIVE) neighbours++;
	if (world[row][col + 1] == ALIVE) neighbours++;
	return neighbours;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
	for (int row = 1; row <= ROWS; row++) {
		for (int col = 1; col <= COLS; col++) {
			switch (count_neighbors(current, row, col)) {
			case 3: next[row][col] = ALIVE; break;
			case 2: next[row][col] = current[row][col]; break;
			default: next[row][col] = DEAD; break;
			}
		}
	}
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
	bool nothing = true;
	for (int row = 1; row <= ROWS; row++)
		for (int col = 1; col <= COLS; col++)
			if (world[row][col] == ALIVE) nothing = false;
	return nothing;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
	FILE *input = fopen(name, "r");
	int ch, cells = 0;
	if (input == NULL) {
		printf("Sorry, %s cannot be opened.\n", name);
		return false;
	}
	while ((ch = getc(input)) != EOF && cells < ROWS * COLS) {
		if (ch == ALIVE || ch == DEAD) {
			world[cells / COLS + 1][cells % COLS + 1] = ch;
			cells++;
		}
	}
	fclose(input);
	return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
	printf("Generation %d:\n", generation);
	for (int row = 1; row <= ROWS; row++) {
		for (int col = 1; col <= COLS; col++)
			putchar(world[row][col]);
		printf("\n");
	}
}

/* Asks for a world and plays it. */
int main(void)
{
	char oldWorld[ROWS + 2][COLS + 2], newWorld[ROWS + 2][COLS + 2];
	char fileName[128];
	char key;
	int genNum = 0;

	memset(oldWorld, DEAD, sizeof(oldWorld));
	memset(newWorld, DEAD, sizeof(newWorld));
	printf("Please enter a file name: ");
	scanf("%127s", fileName);
	if (!load_world(fileName, newWorld))
		return 1;
	print_world(newWorld, genNum);
	do {
		printf("Press y for more or q to quit: ");
		scanf(" %c", &key);
		if (key == 'q')
			break;
		memcpy(oldWorld, newWorld, sizeof(oldWorld));
		nextGeneration(oldWorld, newWorld);
		genNum++;
		print_world(newWorld, genNum);
		if (is_empty(newWorld)) {
			printf("The world is empty.\n");
			break;
		}
	} while (!sameWorld(oldWorld, newWorld));
	return 0;
}

bool sameWorld(char a[ROWS + 2][COLS + 2], char b[ROWS + 2][COLS + 2])
{
	for (int row = 1; row <= ROWS; row++)
		for (int col = 1; col <= COLS; col++)
			if (a[row][col] != b[row][col]) return false;
	return true;
}
