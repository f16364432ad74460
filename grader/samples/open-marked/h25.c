#include <stdio.h>

#define YMAX 25
#define XMAX 75

/* every cell remembers what it is now and what it is about to be */
struct cell {
	int now;
	int soon;
};

struct cell dish[XMAX][YMAX];

int friends(int x, int y) {
	int f = 0;
	int i = x - 1;
	while (i <= x + 1) {
		int j = y - 1;
		while (j <= y + 1) {
			if (i >= 0 && i < XMAX && j >= 0 && j < YMAX)
				if (i != x || j != y)
					f += dish[i][j].now;
			j++;
		}
		i++;
	}
	return f;
}

int lifeless(void) {
	for (int x = 0; x < XMAX; x++)
		for (int y = 0; y < YMAX; y++)
			if (dish[x][y].now)
				return 0;
	return 1;
}

void play(int day) {
	int births = 0, deaths = 0;
	char key;

	printf("Generation %d\n", day);
	for (int y = 0; y < YMAX; y++) {
		for (int x = 0; x < XMAX; x++)
			putchar(dish[x][y].now ? 'o' : '_');
		putchar('\n');
	}

	if (lifeless()) {
		printf("The dish is empty.\n");
		return;
	}
	if (day > 0) {
		/* after the swap below, soon holds the previous generation */
		for (int x = 0; x < XMAX; x++)
			for (int y = 0; y < YMAX; y++) {
				births += dish[x][y].now > dish[x][y].soon;
				deaths += dish[x][y].now < dish[x][y].soon;
			}
		printf("%d born, %d died\n", births, deaths);
		if (births + deaths == 0) {
			printf("It will stay like this forever.\n");
			return;
		}
	}

	printf("s = step, e = exit\n> ");
	if (scanf(" %c", &key) != 1 || key == 'e')
		return;

	for (int x = 0; x < XMAX; x++)
		for (int y = 0; y < YMAX; y++) {
			int f = friends(x, y);
			dish[x][y].soon = f == 3 || (f == 2 && dish[x][y].now);
		}
	for (int x = 0; x < XMAX; x++)
		for (int y = 0; y < YMAX; y++) {
			int was = dish[x][y].now;
			dish[x][y].now = dish[x][y].soon;
			dish[x][y].soon = was;
		}
	play(day + 1);
}

int main(void) {
	char name[256], row[XMAX + 1];
	FILE *in;

	printf("Name of the .dat file\n> ");
	scanf("%255s", name);
	in = fopen(name, "r");
	if (in == NULL) {
		printf("%s won't open\n", name);
		return 1;
	}
	for (int y = 0; y < YMAX; y++) {
		if (fscanf(in, " %75[X.]", row) != 1)
			break;
		for (int x = 0; row[x]; x++)
			dish[x][y].now = row[x] == 'X';
	}
	fclose(in);

	play(0);
	return 0;
}
