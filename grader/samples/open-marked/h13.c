// Life, with colours!!
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLUMNS 75
#define SIZE (ROWS * COLUMNS)
#define GREEN "\033[32m"
#define RESET "\033[0m"
#define CLEAR "\033[2J\033[H"

// anything off the map counts as dead
int peek(const char *map, int x, int y) {
	if (x < 0 || x >= COLUMNS) return 0;
	if (y < 0 || y >= ROWS) return 0;
	return map[y * COLUMNS + x];
}

int nearby(const char *map, int x, int y) {
	int n = 0;
	for (int i = x - 1; i <= x + 1; i++) {
		n += peek(map, i, y - 1);
		n += peek(map, i, y + 1);
	}
	return n + peek(map, x - 1, y) + peek(map, x + 1, y);
}

int deserted(const char *map) {
	int i = 0;
	while (i < SIZE && map[i] == 0) i++;
	return i == SIZE;
}

void render(const char *map, int gen) {
	printf(CLEAR "~*~ Generation %d ~*~\n", gen);
	for (int i = 0; i < SIZE; i++) {
		if (map[i]) printf(GREEN "o" RESET);
		else printf(".");
		if ((i + 1) % COLUMNS == 0) printf("\n");
	}
}

int main(void) {
	char map[SIZE] = {0}, old[SIZE];
	char buf[400];
	FILE *fp = NULL;

	while (fp == NULL) {
		printf("Pick a world file: ");
		if (fgets(buf, sizeof(buf), stdin) == NULL) return 1;
		char *nl = strchr(buf, '\n');
		if (nl) *nl = 0;
		fp = fopen(buf, "r");
		if (fp == NULL) printf("Hmm, that didn't work. Try again!\n");
	}
	int ch, filled = 0;
	while (filled < SIZE && (ch = fgetc(fp)) != EOF) {
		if (ch == 'X') map[filled++] = 1;
		else if (ch == '.') map[filled++] = 0;
	}
	fclose(fp);

	int gen = 0;
	render(map, gen);
	while (!deserted(map)) {
		printf("ENTER = step, Q = quit\n");
		if (!fgets(buf, sizeof(buf), stdin) || buf[0] == 'Q' || buf[0] == 'q') {
			printf("See you!\n");
			return 0;
		}
		memcpy(old, map, SIZE);
		for (int i = 0; i < SIZE; i++) {
			int n = nearby(old, i % COLUMNS, i / COLUMNS);
			if (n != 2) map[i] = (n == 3);
		}
		if (!memcmp(old, map, SIZE)) {
			printf("The world is frozen!\n");
			return 0;
		}
		render(map, ++gen);
	}
	printf("Oh no, the world is empty!\n");
	return 0;
}
