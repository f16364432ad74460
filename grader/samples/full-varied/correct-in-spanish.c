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
	int sum = 0;
	for (int d = -1; d < 2; d++) {
		sum += world[row - 1][col + d] == ALIVE;
		sum += world[row + 1][col + d] == ALIVE;
	}
	return sum + (world[row][col - 1] == ALIVE) +
	       (world[row][col + 1] == ALIVE);
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2])
{
	for (int c = 1; c <= COLS; c++) {
		for (int r = 1; r <= ROWS; r++) {
			int n = count_neighbors(current, r, c);
			next[r][c] = DEAD;
			if (n == 3)
				next[r][c] = ALIVE;
			if (n == 2)
				next[r][c] = current[r][c];
		}
	}
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2])
{
	for (int r = 1; r <= ROWS; r++) {
		if (memchr(&world[r][1], ALIVE, COLS))
			return false;
	}
	return true;
}

// draw one generation
void mostrar(char w[ROWS + 2][COLS + 2], int gen)
{
	printf("Generación n.º %d\n", gen);
	for (int i = 0; i < ROWS + 2; i++) {
		fwrite(w[i], 1, COLS + 2, stdout);
		puts("");
	}
}

// run the game
int main(void)
{
	char name[100];
	printf("¿Archivo? ");
	if (scanf("%99s", name) != 1)
		return 1;
	char mundo[ROWS + 2][COLS + 2];
	char antes[ROWS + 2][COLS + 2];
	memset(mundo, DEAD, sizeof mundo);
	memset(antes, DEAD, sizeof antes);
	FILE *fp = fopen(name, "rb");
	if (!fp) {
		puts("No existe");
		return 2;
	}
	int ch;
	int k = 0;
	while ((ch = getc(fp)) != EOF && k < ROWS * COLS) {
		if (ch == ALIVE || ch == DEAD) {
			mundo[k / COLS + 1][k % COLS + 1] = ch;
			k++;
		}
	}
	int gen = 0;
	while (!is_empty(mundo)) {
		mostrar(mundo, gen++);
		char key = 0;
		printf("¿Seguir? (y/q) ");
		scanf(" %c", &key);
		if (key == 'q')
			break;
		memcpy(antes, mundo, sizeof mundo);
		nextGeneration(antes, mundo);
		if (!memcmp(mundo, antes, sizeof mundo))
			break;
	}
	if (is_empty(mundo)) {
		if (gen == 0)
			mostrar(mundo, 0);
		puts("Mundo vacío");
	}
	fclose(fp);
	return 0;
}
