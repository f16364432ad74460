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
	int n = 0;
	for (int i = row - 1; i <= row + 1; i++)
		for (int j = col - 1; j <= col + 1; j++)
			if ((i != row || j != col) && world[i][j] == ALIVE)
				n++;
	return n;
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2])
{
	for (int r = 1; r <= ROWS; r++) {
		for (int c = 1; c <= COLS; c++) {
			switch (count_neighbors(current, r, c)) {
			case 2:
				next[r][c] = current[r][c];
				break;
			case 3:
				next[r][c] = ALIVE;
				break;
			default:
				next[r][c] = DEAD;
			}
		}
	}
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2])
{
	for (int r = 1; r <= ROWS; r++)
		for (int c = 1; c <= COLS; c++)
			if (world[r][c] == ALIVE)
				return false;
	return true;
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
	printf("[t=%d]\n", gen);
	for (int r = 1; r <= ROWS; r++) {
		for (int c = 1; c <= COLS; c++)
			printf("%d ", w[r][c] == ALIVE);
		puts("");
	}
}

// all of the state
typedef struct {
	char now[ROWS + 2][COLS + 2];
	char old[ROWS + 2][COLS + 2];
	int age;
} Game;

// run the game
int main(void)
{
	Game *game = malloc(sizeof *game);
	char word[80];
	memset(game, DEAD, sizeof *game);
	game->age = 0;
	do {
		puts("World to load (e.g. life1.dat):");
		if (scanf("%79s", word) != 1) {
			free(game);
			return 1;
		}
	} while (!load(word, game->now));
	do {
		show(game->now, game->age++);
		if (is_empty(game->now)) {
			puts("0 cells left");
			break;
		}
		if (!memcmp(game->now, game->old, sizeof game->old))
			break;
		puts("Menu\n 1) y - advance 1 generation\n 2) q - leave");
		memcpy(game->old, game->now, sizeof game->old);
		nextGeneration(game->old, game->now);
	} while (scanf("%79s", word) == 1 && strcmp(word, "q"));
	free(game);
	return 0;
}
