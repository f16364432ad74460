// life.c
// simulates the game of life
#include <stdio.h>
#include <stdbool.h>

#define ROWS 25
#define COLS 75

void setup(bool cells[][COLS], FILE *file);
void output(bool cells[][COLS], int gen);
int tally(bool cells[][COLS], int r, int c);
bool lifeless(bool cells[][COLS]);
bool progress(bool cells[][COLS]);

int main(void) {
	bool cells[ROWS][COLS];
	char name[180];
	char c;
	int gen = 0;

	printf("Filename please: ");
	scanf("%179s", name);
	FILE *file = fopen(name, "r");
	if (file == NULL) {
		printf("No file with that name.\n");
		return 1;
	}
	setup(cells, file);
	fclose(file);
	output(cells, gen);

	while (true) {
		printf("g to go on, q to quit: ");
		if (scanf(" %c", &c) != 1 || c == 'q') {
			break;
		}
		bool changed = progress(cells);
		gen++;
		output(cells, gen);
		if (lifeless(cells)) {
			printf("The world is empty. Ending.\n");
			break;
		}
		if (!changed) {
			printf("The world repeated. Ending.\n");
			break;
		}
	}
	return 0;
}

// file -> array
void setup(bool cells[][COLS], FILE *file) {
	char word[COLS + 1];
	for (int r = 0; r < ROWS; r++) {
		fscanf(file, "%75s", word);
		for (int c = 0; c < COLS; c++) {
			cells[r][c] = word[c] != '.';
		}
	}
}

// array -> screen
void output(bool cells[][COLS], int gen) {
	printf("(generation %d)\n", gen);
	for (int r = 0; r < ROWS; r++) {
		for (int c = 0; c < COLS; c++) {
			printf("%s", cells[r][c] ? "[]" : " .");
		}
		printf("\n");
	}
}

// live neighbours
int tally(bool cells[][COLS], int r, int c) {
	int t = 0;
	for (int y = r - 1; y != r + 2; y++) {
		for (int x = c - 1; x != c + 2; x++) {
			if (y == -1 || y == ROWS || x == -1 || x == COLS) continue;
			if (y == r && x == c) continue;
			t += cells[y][x];
		}
	}
	return t;
}

// true for an empty world
bool lifeless(bool cells[][COLS]) {
	for (int r = 0; r < ROWS; r++) {
		for (int c = 0; c < ROWS; c++) {
			if (cells[r][c]) {
				return false;
			}
		}
	}
	return true;
}

// one generation
bool progress(bool cells[][COLS]) {
	bool after[ROWS][COLS];
	bool changed = false;
	for (int r = 0; r < ROWS; r++) {
		for (int c = 0; c < COLS; c++) {
			int t = tally(cells, r, c);
			after[r][c] = cells[r][c] ? t > 1 && t < 4 : t == 3;
			changed = changed || after[r][c] != cells[r][c];
		}
	}
	for (int r = 0; r < ROWS; r++) {
		for (int c = 0; c < COLS; c++) {
			cells[r][c] = after[r][c];
		}
	}
	return changed;
}
