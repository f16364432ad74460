#include <stdio.h>
#include <stdlib.h>

#define SIZE_Y 25
#define SIZE_X 75

// ---------- prototypes ----------
void getWorld(char w[SIZE_Y][SIZE_X]);
void putWorld(char w[SIZE_Y][SIZE_X], int genNo);
int  nbrs(char w[SIZE_Y][SIZE_X], int y, int x);
int  noLife(char w[SIZE_Y][SIZE_X]);
int  doRules(char in[SIZE_Y][SIZE_X], char out[SIZE_Y][SIZE_X]);

// ---------- main ----------
int main(void)
{
	char even[SIZE_Y][SIZE_X], odd[SIZE_Y][SIZE_X];
	int genNo = 0, changes = -1, dead;
	char c = 'c';

	getWorld(even);
	putWorld(even, genNo);
	dead = noLife(even);

	while ( !dead && changes != 0 )
	{
		printf("Press 'c' to continue, anything else to quit: ");
		if ( scanf(" %c", &c) == EOF || c != 'c' )
			break;

		genNo++;
		if ( genNo % 2 == 1 )
		{
			changes = doRules(even, odd);
			putWorld(odd, genNo);
			dead = noLife(odd);
		}
		else
		{
			changes = doRules(odd, even);
			putWorld(even, genNo);
			dead = noLife(even);
		}
	}

	if ( dead )
		printf("Every cell is dead - empty world.\n");
	if ( changes == 0 )
		printf("No changes since last generation.\n");
	printf("Bye.\n");
	return 0;
}

// ---------- file ----------
void getWorld(char w[SIZE_Y][SIZE_X])
{
	char fname[200];
	FILE *fIn;
	int y, x, ch;

	printf("Enter filename (include .dat): ");
	scanf("%199s", fname);
	fIn = fopen(fname, "r");
	if ( fIn == NULL )
	{
		printf("Open failed.\n");
		exit(1);
	}
	for ( y = 0; y < SIZE_Y; y++ )
		for ( x = 0; x < SIZE_X; x++ )
		{
			do
				ch = getc(fIn);
			while ( ch == '\n' || ch == '\r' );
			w[y][x] = ch;
		}
	fclose(fIn);
}

// ---------- screen ----------
void putWorld(char w[SIZE_Y][SIZE_X], int genNo)
{
	int y, x;

	for ( x = 0; x < SIZE_X; x++ )
		printf("=");
	printf("\nGeneration No. %d\n", genNo);
	for ( y = 0; y < SIZE_Y; y++ )
	{
		for ( x = 0; x < SIZE_X; x++ )
			printf("%c", w[y][x] == 'X' ? 'X' : ' ');
		printf("\n");
	}
	for ( x = 0; x < SIZE_X; x++ )
		printf("=");
	printf("\n");
}

// ---------- game ----------
int nbrs(char w[SIZE_Y][SIZE_X], int y, int x)
{
	int yy, xx, tally = 0;

	for ( yy = y - 1; yy <= y + 1; yy++ )
		if ( yy != -1 && yy != SIZE_Y )
			for ( xx = x - 1; xx <= x + 1; xx++ )
				if ( xx != -1 && xx != SIZE_X && !(yy == y && xx == x) )
					tally += ( w[yy][xx] == 'X' );
	return tally;
}

int noLife(char w[SIZE_Y][SIZE_X])
{
	int y, x, tally = 0;

	for ( y = 0; y < SIZE_Y; y++ )
		for ( x = 0; x < SIZE_X; x++ )
			tally += ( w[y][x] == 'X' );
	return !tally;
}

int doRules(char in[SIZE_Y][SIZE_X], char out[SIZE_Y][SIZE_X])
{
	int y, x, n, changes = 0;

	for ( y = 0; y < SIZE_Y; y++ )
		for ( x = 0; x < SIZE_X; x++ )
		{
			n = nbrs(in, y, x);
			out[y][x] = in[y][x];
			if ( n < 2 || n > 3 )
				out[y][x] = '.';
			else if ( n == 3 )
				out[y][x] = 'X';
			if ( out[y][x] != in[y][x] )
				changes++;
		}
	return changes;
}
