#include <stdio.h>
#include <stdlib.h>

char world[25][75];
char world2[25][75];

void readFile()
{
	char filename[80];
	FILE *infile;
	int x, y;

	printf("Please enter file name: ");
	scanf("%s", filename);
	infile = fopen(filename, "r");
	if (infile == NULL) {
		printf("ERROR opening file\n");
		exit(1);
	}
	for (x = 0; x < 25; x++) {
		for (y = 0; y < 75; y++) {
			world[x][y] = fgetc(infile);
		}
	}
}

void display(int num)
{
	int x, y;
	printf("GENERATION #%d\n", num);
	for (x = 0; x < 25; x++) {
		for (y = 0; y < 75; y++) {
			if (world[x][y] == 'X')
				printf("X");
			else
				printf(".");
		}
		printf("\n");
	}
}

int getNeighbors(int x, int y)
{
	int a, b, total = 0;
	for (a = x-1; a < x+2; a++) {
		for (b = y-1; b < y+2; b++) {
			if (a < 0 || b < 0 || a > 24 || b > 74)
				continue;
			if (world[a][b] == 'X')
				total++;
		}
	}
	if (world[x][y] == 'X')
		total--;
	return total;
}

int checkEmpty()
{
	int x, y;
	for (x = 0; x < 25; x++)
		for (y = 0; y < 75; y++)
			if (world[x][y] == 'X')
				return 0;
	return 1;
}

int main()
{
	int num = 0, x, y, same = 0;
	char ch;

	readFile();
	display(num);

	while (checkEmpty() == 0 && same == 0) {
		printf("Press c to continue or q to quit: ");
		scanf(" %c", &ch);
		if (ch == 'q')
			return 0;

		for (x = 0; x < 25; x++) {
			for (y = 0; y < 75; y++) {
				world2[x][y] = '.';
				if (getNeighbors(x, y) == 3)
					world2[x][y] = 'X';
				if (getNeighbors(x, y) == 2 && world[x][y] == 'X')
					world2[x][y] = 'X';
			}
		}
		same = 1;
		for (x = 0; x < 25; x++) {
			for (y = 0; y < 75; y++) {
				if (world[x][y] != world2[x][y])
					same = 0;
				world[x][y] = world2[x][y];
			}
		}
		num++;
		display(num);
	}

	if (same == 1)
		printf("Same as last generation. The end.\n");
	else
		printf("World is empty. The end.\n");
	return 0;
}
