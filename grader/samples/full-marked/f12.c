/*
 * Conway's Game of Life, with green cells.
 */
#include <ctype.h>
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

#define GREEN "\033[32m"
#define PLAIN "\033[0m"

enum state { RUNNING, EXTINCT, STEADY, STOPPED };

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
	int result = 0;
	for (int spot = 0; spot < 9; spot++) {
		/* spot 4 is the cell itself */
		if (spot != 4 && world[row - 1 + spot / 3][col - 1 + spot % 3] == ALIVE)
			result++;
	}
	return result;
}

/* Kills everything, the border too. */
void clear_world(char world[ROWS + 2][COLS + 2]) {
	for (int r = 0; r < ROWS + 2; r++)
		memset(world[r], DEAD, COLS + 2);
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]) {
	clear_world(next);
	for (int r = 1; r <= ROWS; r++) {
		for (int c = 1; c <= COLS; c++) {
			int crowd = count_neighbors(current, r, c);
			if (crowd == BIRTH || (current[r][c] == ALIVE && crowd == SURVIVE_MIN))
				next[r][c] = ALIVE;
		}
	}
}

/* Compares two worlds cell by cell. */
bool equal_worlds(char one[ROWS + 2][COLS + 2], char other[ROWS + 2][COLS + 2]) {
	for (int r = 1; r <= ROWS; r++)
		if (strncmp(&one[r][1], &other[r][1], COLS) != 0)
			return false;
	return true;
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2]) {
	char blank[ROWS + 2][COLS + 2];
	clear_world(blank);
	return equal_worlds(world, blank);
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2]) {
	FILE *dat = fopen(name, "rb");
	if (dat == NULL)
		return false;
	clear_world(world);
	for (int r = 1; r <= ROWS; r++) {
		for (int c = 1; c <= COLS; c++) {
			int symbol;
			do {
				symbol = fgetc(dat);
			} while (isspace(symbol));
			world[r][c] = (symbol == ALIVE) ? ALIVE : DEAD;
		}
	}
	fclose(dat);
	return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation) {
	printf("\n== Generation %d ==\n", generation);
	for (int r = 1; r <= ROWS; r++) {
		for (int c = 1; c <= COLS; c++)
			fputs(world[r][c] == ALIVE ? GREEN "O" PLAIN : "-", stdout);
		fputs("\n", stdout);
	}
}

/* Keeps asking until it gets y or q. */
bool carry_on(void) {
	char typed[32];
	while (true) {
		printf("Evolve (y) or quit (q)? ");
		fflush(stdout);
		if (fgets(typed, sizeof(typed), stdin) == NULL || tolower(typed[0]) == 'q')
			return false;
		if (tolower(typed[0]) == 'y')
			return true;
	}
}

/* Asks for a world and plays it. */
int main(void) {
	char today[ROWS + 2][COLS + 2], yesterday[ROWS + 2][COLS + 2];
	char filename[FILENAME_MAX] = "";
	enum state status = RUNNING;
	int day = 0;

	printf("Load which world? ");
	fflush(stdout);
	if (fgets(filename, sizeof(filename), stdin) != NULL)
		filename[strcspn(filename, "\n")] = '\0';
	if (!load_world(filename, today)) {
		fprintf(stderr, "Failed to open %s\n", filename);
		return 2;
	}

	while (status == RUNNING) {
		print_world(today, day);
		if (is_empty(today)) {
			status = EXTINCT;
		} else if (day > 0 && equal_worlds(today, yesterday)) {
			status = STEADY;
		} else if (!carry_on()) {
			status = STOPPED;
		} else {
			memcpy(yesterday, today, sizeof(today));
			nextGeneration(yesterday, today);
			day++;
		}
	}

	if (status == EXTINCT)
		printf("Your colony has died out.\n");
	else if (status == STEADY)
		printf("Your colony will stay like this forever.\n");
	printf("Thanks for playing!\n");
	return 0;
}
