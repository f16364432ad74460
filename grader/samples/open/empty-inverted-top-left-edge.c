#include <stdio.h>
#include <stdlib.h>

#define ROWS 25
#define COLS 75

//---------- prototypes ----------
int cellNeighbours(int rows, int cols, int r, int c, char life[][COLS]);
int testEmpty(int rows, int cols, char life[][COLS]);
int nextLife(int rows, int cols, char life[][COLS]);
void printLife(int rows, int cols, char life[][COLS]);

//---------- main ----------
int main(void) {
	char life[ROWS][COLS];
	char datName[90];
	char userAns;
	int genNo = 0, r, c, updated;
	FILE* datPtr;

	printf("Enter the .dat file name: ");
	scanf("%89s", datName);
	datPtr = fopen(datName, "r");
	if (datPtr == NULL) {
		puts("File could not be opened");
		exit(1);
	}
	for (r = 0; r < ROWS; r++) {
		for (c = 0; c < COLS; c++) {
			fscanf(datPtr, " %c", &life[r][c]);
		} // end for
	} // end for
	fclose(datPtr);

	printf("Generation %d\n", genNo);
	printLife(ROWS, COLS, life);

	while (testEmpty(ROWS, COLS, life) == 0) {
		printf("Enter Y to go on, N to quit: ");
		scanf(" %c", &userAns);
		if (userAns == 'N' || userAns == 'n') {
			return 0;
		} // end if
		updated = nextLife(ROWS, COLS, life);
		genNo++;
		printf("Generation %d\n", genNo);
		printLife(ROWS, COLS, life);
		if (updated == 0) {
			puts("No cells changed.");
			return 0;
		} // end if
	} // end while
	puts("The world is empty.");
	return 0;
} // end main

//---------- functions ----------
int cellNeighbours(int rows, int cols, int r, int c, char life[][COLS]) {
	int i, j, sum = 0;
	for (i = r - 1; i <= r + 1; i++) {
		for (j = c - 1; j <= c + 1; j++) {
			if (i > 0 && i < rows && j > 0 && j < cols) {
				if (life[i][j] == 'X' && !(i == r && j == c)) {
					sum++;
				} // end if
			} // end if
		} // end for
	} // end for
	return sum;
}

int testEmpty(int rows, int cols, char life[][COLS]) {
	int i, j;
	for (i = 0; i < rows; i++) {
		for (j = 0; j < cols; j++) {
			if (life[i][j] == '.') {
				return 0;
			} // end if
		} // end for
	} // end for
	return 1;
}

int nextLife(int rows, int cols, char life[][COLS]) {
	char work[ROWS][COLS];
	int i, j, sum, updated = 0;
	for (i = 0; i < rows; i++) {
		for (j = 0; j < cols; j++) {
			sum = cellNeighbours(rows, cols, i, j, life);
			if (sum == 3 || (sum == 2 && life[i][j] == 'X')) {
				work[i][j] = 'X';
			}
			else {
				work[i][j] = '.';
			} // end if
		} // end for
	} // end for
	for (i = 0; i < rows; i++) {
		for (j = 0; j < cols; j++) {
			if (life[i][j] != work[i][j]) {
				life[i][j] = work[i][j];
				updated = 1;
			} // end if
		} // end for
	} // end for
	return updated;
}

void printLife(int rows, int cols, char life[][COLS]) {
	int i, j;
	for (i = 0; i < rows; i++) {
		for (j = 0; j < cols; j++) {
			printf("%c", life[i][j]);
		} // end for
		puts("");
	} // end for
}
