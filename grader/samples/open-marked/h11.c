/* Game of Life.
 * The world is one flat block on the heap; cell (r,c) is at r*COLS+c. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROWS 25
#define COLS 75
#define SIZE (ROWS * COLS)

int neighbour_count(const char *world, int pos)
{
	int r = pos / COLS, c = pos % COLS, n = 0;

	for (int i = r - 1; i <= r + 1; i++) {
		if (i < 0 || i == ROWS)
			continue;
		for (int j = c - 1; j <= c + 1; j++) {
			if (j < 0 || j == COLS || i * COLS + j == pos)
				continue;
			n += world[i * COLS + j];
		}
	}
	return n;
}

int is_empty(const char *world)
{
	return memchr(world, 1, SIZE) == NULL;
}

void dump(const char *world, long gen)
{
	printf("[generation %ld]\n", gen);
	for (int p = 0; p < SIZE; p++) {
		putchar(world[p] ? '#' : '.');
		if (p % COLS == COLS - 1)
			putchar('\n');
	}
}

/* first character of the next input line; the rest is thrown away */
int read_key(void)
{
	int first = getchar(), c = first;

	while (c != '\n' && c != EOF)
		c = getchar();
	return first;
}

int main(void)
{
	char name[256];
	FILE *f;

	printf("file> ");
	if (scanf("%255[^\n]", name) != 1)
		return 1;
	read_key();
	if (!(f = fopen(name, "r"))) {
		fprintf(stderr, "cannot open '%s'\n", name);
		return 1;
	}

	char *cur = calloc(SIZE, 1);
	char *prev = calloc(SIZE, 1);
	if (!cur || !prev) {
		free(cur);
		free(prev);
		fclose(f);
		return 1;
	}
	for (int p = 0; p < SIZE; p++) {
		char c;
		if (fscanf(f, " %c", &c) == 1)
			cur[p] = c == 'X';
	}
	fclose(f);

	for (long gen = 0;; gen++) {
		dump(cur, gen);
		if (is_empty(cur)) {
			printf("empty world, stopping\n");
			break;
		}
		if (gen > 0 && !memcmp(cur, prev, SIZE)) {
			printf("unchanged, stopping\n");
			break;
		}
		printf("return to step, x to exit> ");
		int key = read_key();
		if (key == 'x' || key == EOF)
			break;

		char *swap = prev;
		prev = cur;
		cur = swap;
		for (int p = 0; p < SIZE; p++) {
			int n = neighbour_count(prev, p);
			cur[p] = n == 3 || (prev[p] && n == 2);
		}
	}

	free(cur);
	free(prev);
	return 0;
}
