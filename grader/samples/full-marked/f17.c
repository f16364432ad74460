/* Life. Reads the world from a file and runs it. */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75

#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

// neighbours of one cell
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col){
	int cnt = (world[row][col] == ALIVE) ? -1 : 0;
	for (int m = row - 1; m <= row + 1; m++)
		for (int n = col - 1; n <= col + 1; n++)
			if (world[m][n] == ALIVE) cnt++;
	return cnt;
}

// one step
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]){
	for (int m = 1; m <= ROWS; m++){
		for (int n = 1; n <= COLS; n++){
			int cnt = count_neighbors(current, m, n);
			if (current[m][n] == ALIVE && cnt < SURVIVE_MIN) next[m][n] = DEAD;
			else if (current[m][n] == ALIVE && cnt > SURVIVE_MAX) next[m][n] = DEAD;
			else if (current[m][n] == ALIVE) next[m][n] = ALIVE;
			else if (cnt == BIRTH) next[m][n] = ALIVE;
			else next[m][n] = DEAD;
		}
	}
}

// true when nobody is left
bool is_empty(char world[ROWS + 2][COLS + 2]){
	for (int m = 1; m <= ROWS; m++)
		for (int n = 1; n <= COLS; n++)
			if (world[m][n] == ALIVE) return false;
	return true;
}

// fill with dead cells
void init(char world[ROWS + 2][COLS + 2]){
	for (int m = 0; m <= ROWS + 1; m++)
		for (int n = 0; n <= COLS + 1; n++)
			world[m][n] = DEAD;
}

// read from an open file
void fill(FILE *fin, char world[ROWS + 2][COLS + 2]){
	char str[90];
	for (int m = 1; m <= ROWS; m++){
		fscanf(fin, "%89s", str);
		for (int n = 1; n <= COLS; n++) world[m][n] = str[n - 1];
	}
}

// draw it
void display(char world[ROWS + 2][COLS + 2], int gen){
	printf("Gen: %d\n", gen);
	for (int m = 1; m <= ROWS; m++){
		for (int n = 1; n <= COLS; n++) putchar(world[m][n] == ALIVE ? 'o' : '_');
		putchar('\n');
	}
}

// are the two the same
bool unchanged(char w1[ROWS + 2][COLS + 2], char w2[ROWS + 2][COLS + 2]){
	bool same = true;
	for (int m = 1; m <= ROWS; m++){
		for (int n = 1; n <= COLS; n++){
			if (w1[m][n] == w2[m][n]) same = true;
			else same = false;
		}
	}
	return same;
}

int main(void){
	char cur[ROWS + 2][COLS + 2], prev[ROWS + 2][COLS + 2];
	char fn[64], opt;
	int gen = 0;
	init(cur);
	init(prev);

	printf("Filename: ");
	scanf("%63s", fn);
	FILE *fin = fopen(fn, "r");
	if (!fin){
		printf("No such file.\n");
		return 1;
	}
	fill(fin, cur);
	display(cur, gen);

	while (true){
		if (is_empty(cur)){
			printf("World is empty.\n");
			break;
		}
		if (gen > 0 && unchanged(cur, prev)){
			printf("World is stable.\n");
			break;
		}
		printf("Options: y) next  q) quit\n> ");
		if (scanf(" %c", &opt) == EOF) break;
		switch (opt){
			case 'y':
				memcpy(prev, cur, sizeof(cur));
				nextGeneration(prev, cur);
				gen++;
				display(cur, gen);
				break;
			case 'q':
				printf("Bye!\n");
				break;
			default:
				printf("Invalid option.\n");
		}
	}
	return 0;
}
