#include <stdio.h>
#include <stdbool.h>

#define ROWS 25
#define COLS 75
#define FULL 'X'
#define BLANK '.'

/* value of a spot, 0 when outside */
int spot(char dish[ROWS][COLS], int r, int c)
{
	if (r >= 0 && c >= 0 && r < ROWS && c < COLS)
		return dish[r][c] == FULL;
	else
		return 0;
}

int surrounding(char dish[ROWS][COLS], int r, int c)
{
	int above = spot(dish, r - 1, c - 1) + spot(dish, r - 1, c) + spot(dish, r - 1, c + 1);
	int sides = spot(dish, r, c - 1) + spot(dish, r, c + 1);
	int below = spot(dish, r + 1, c - 1) + spot(dish, r + 1, c) + spot(dish, r + 1, c + 1);
	return above + sides + below;
}

bool dishEmpty(char dish[ROWS][COLS])
{
	for (int r = 0; r < ROWS; r++)
		for (int c = 0; c < COLS; c++)
			if (spot(dish, r, c))
				return false;
	return true;
}

/* fills in "to", true when it differs from "from" */
bool reproduce(char from[ROWS][COLS], char to[ROWS][COLS])
{
	bool active = false;
	for (int r = 0; r < ROWS; r++) {
		for (int c = 0; c < COLS; c++) {
			int n = surrounding(from, r, c);
			to[r][c] = n == 3 ? FULL : n == 2 ? from[r][c] : BLANK;
			active |= to[r][c] != from[r][c];
		}
	}
	return active;
}

void view(char dish[ROWS][COLS], int cycle)
{
	printf("<< Generation %d >>\n", cycle);
	for (int r = 0; r < ROWS; r++) {
		for (int c = 0; c < COLS; c++)
			putc(dish[r][c], stdout);
		putc('\n', stdout);
	}
}

bool userContinues(void)
{
	char answer[32];
	printf("Continue or quit (c/q)? ");
	return scanf("%31s", answer) == 1 && answer[0] != 'q';
}

int main(void)
{
	char even[ROWS][COLS], odd[ROWS][COLS];
	char (*shown)[COLS] = even;
	char (*hidden)[COLS] = odd;
	char datName[256];
	bool active = true;
	int cycle = 0;

	printf("Data file name: ");
	scanf("%255s", datName);
	FILE *stream = fopen(datName, "r");
	if (stream == NULL) {
		printf("Failed to open the file.\n");
		return 2;
	}
	for (int r = 0; r < ROWS; r++)
		for (int c = 0; c < COLS; c++)
			fscanf(stream, " %c", &even[r][c]);
	fclose(stream);

	view(shown, cycle);
	while (active && !dishEmpty(shown) && userContinues()) {
		active = reproduce(shown, hidden);
		cycle++;
		shown = cycle % 2 ? odd : even;
		hidden = cycle % 2 ? even : odd;
		view(shown, cycle);
	}
	return 0;
}
