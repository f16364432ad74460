/*
 * Conway's Game of Life.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The size of the world. */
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

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
	int i, j, num;
	num = 0;
	for(i=-1; i<2; i++)
		for(j=-1; j<2; j++)
			if((i!=0 || j!=0) && world[row+i][col+j]==ALIVE)
				num = num + 1;
	return num;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
	int i, j, num;
	for(i=1; i<=ROWS; i++)
	{
		for(j=1; j<=COLS; j++)
		{
			num = count_neighbors(current,i,j);
			next[i][j] = DEAD;
			if(num==BIRTH)
				next[i][j] = ALIVE;
			if(num==SURVIVE_MIN && current[i][j]==ALIVE)
				next[i][j] = ALIVE;
		}
	}
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
	int i, j;
	for(i=0; i<ROWS; i++)
		for(j=0; j<COLS; j++)
			if(world[i][j]==ALIVE)
				return false;
	return true;
}

void wipe(char world[ROWS + 2][COLS + 2])
{
	int i, j;
	for(i=0; i<ROWS+2; i++)
		for(j=0; j<COLS+2; j++)
			world[i][j] = DEAD;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
	int i, j;
	FILE *fptr;
	fptr = fopen(name,"r");
	if(fptr==NULL)
		return false;
	for(i=1; i<=ROWS; i++)
	{
		for(j=1; j<=COLS; j++)
		{
			if(fgetc(fptr)==ALIVE)
				world[i][j] = ALIVE;
		}
		fgetc(fptr); /* end of line */
	}
	fclose(fptr);
	return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
	int i, j;
	printf("GENERATION #%d\n",generation);
	for(i=1; i<=ROWS; i++)
	{
		for(j=1; j<=COLS; j++)
			printf("%c",world[i][j]);
		printf("\n");
	}
}

/* Asks for a world and plays it. */
int main(void)
{
	char now[ROWS+2][COLS+2], before[ROWS+2][COLS+2];
	char fname[50], input[10];
	int counter = 1;

	wipe(now);
	wipe(before);
	printf("Please type the name of the file: ");
	scanf("%49s",fname);
	if(!load_world(fname,now))
	{
		printf("ERROR: file not found\n");
		return -1;
	}
	do
	{
		print_world(now,counter);
		if(is_empty(now))
		{
			printf("All cells are dead.\n");
			return 0;
		}
		if(memcmp(now,before,sizeof(now))==0)
		{
			printf("Same as last time.\n");
			return 0;
		}
		printf("Type y to go on or q to stop: ");
		scanf("%9s",input);
		memcpy(before,now,sizeof(now));
		nextGeneration(before,now);
		counter++;
	} while(strcmp(input,"q")!=0);
	return 0;
}
