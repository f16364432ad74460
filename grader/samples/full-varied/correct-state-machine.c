/* Game of Life assignment */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define ROWS 25
#define COLS 75
#define ALIVE 'X'
#define DEAD '.'

// live cells around one cell
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
	int total = 0;
	for (int k = 0; k < 9; k++) {
		if (k == 4)
			continue;
		total += world[row + k / 3 - 1][col + k % 3 - 1] == ALIVE;
	}
	return total;
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2])
{
	for (int r = 1; r <= ROWS; r++) {
		for (int c = 1; c <= COLS; c++) {
			int n = count_neighbors(current, r, c);
			next[r][c] =
			    (n == 3 || (n == 2 && current[r][c] == ALIVE)) ? ALIVE : DEAD;
		}
	}
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2])
{
	int living = 0;
	for (int r = 1; r <= ROWS; r++) {
		for (int c = 1; c <= COLS; c++) {
			living += world[r][c] == ALIVE;
		}
	}
	return !living;
}

// load the starting world
bool load(const char *name, char w[ROWS + 2][COLS + 2])
{
	FILE *fp = fopen(name, "r");
	if (fp == NULL) {
		printf("Could not open %s\n", name);
		return false;
	}
	int ch;
	int k = 0;
	while ((ch = getc(fp)) != EOF && k < ROWS * COLS) {
		if (ch == ALIVE || ch == DEAD) {
			w[k / COLS + 1][k % COLS + 1] = ch;
			k++;
		}
	}
	fclose(fp);
	return true;
}

// draw one generation
void show(char w[ROWS + 2][COLS + 2], int gen)
{
	const char *tail = "th";
	if (gen / 10 != 1 && gen % 10 == 1)
		tail = "st";
	if (gen / 10 != 1 && gen % 10 == 2)
		tail = "nd";
	if (gen / 10 != 1 && gen % 10 == 3)
		tail = "rd";
	printf("The %d%s generation:\n", gen, tail);
	for (int r = 1; r <= ROWS; r++)
		printf("\t%.*s\n", COLS, w[r] + 1);
}

// what happens next
enum phase { DRAW, ASK, STEP, OVER };

// run the game
int main(void)
{
	char name[100];
	printf("File? ");
	if (scanf("%99s", name) != 1)
		return 1;
	char now[ROWS + 2][COLS + 2];
	char old[ROWS + 2][COLS + 2];
	memset(now, DEAD, sizeof now);
	memset(old, DEAD, sizeof old);
	if (!load(name, now))
		return 1;
	enum phase state = DRAW;
	int gen = 0;
	int key;
	while (state != OVER) {
		switch (state) {
		case DRAW:
			show(now, gen);
			state = ASK;
			if (is_empty(now)) {
				fputs("Empty!\n", stderr);
				state = OVER;
			} else if (!memcmp(now, old, sizeof now))
				state = OVER;
			break;
		case ASK:
			fputs("y or q? ", stderr);
			do {
				key = getchar();
			} while (key != 'y' && key != 'q' && key != EOF);
			state = key == 'y' ? STEP : OVER;
			break;
		default:
			memcpy(old, now, sizeof now);
			nextGeneration(old, now);
			gen++;
			state = DRAW;
		}
	}
	return 0;
}
