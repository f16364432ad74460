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
	int n=0;
	if(world[row-1][col-1]==ALIVE) n++;
	if(world[row-1][col]==ALIVE) n++;
	if(world[row-1][col+1]==ALIVE) n++;
	if(world[row][col-1]==ALIVE) n++;
	if(world[row][col+1]==ALIVE) n++;
	if(world[row+1][col-1]==ALIVE) n++;
	if(world[row+1][col]==ALIVE) n++;
	if(world[row+1][col+1]==ALIVE) n++;
	return n;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
	for(int a=1;a<=ROWS;a++){
		for(int b=1;b<=COLS;b++){
			switch(count_neighbors(current,a,b)){
				case 2:
					next[a][b]=current[a][b];
					break;
				case 3:
					next[a][b]=ALIVE;
					break;
				default:
					next[a][b]=DEAD;
			}
		}
	}
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
	for(int a=1;a<=ROWS;a++)
		for(int b=1;b<=COLS;b++)
			if(world[a][b]==ALIVE) return false;
	return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
	FILE *f=fopen(name,"r");
	char buf[256];
	int a=1;
	if(f==NULL) return false;
	while(a<=ROWS && fgets(buf,256,f)){
		for(int b=0;b<COLS;b++){
			world[a][b]=buf[b];
		}
		a++;
	}
	fclose(f);
	return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
	printf("--- GEN %d ---\n",generation);
	for(int a=1;a<=ROWS;a++){
		for(int b=1;b<=COLS;b++) putchar(world[a][b]);
		putchar('\n');
	}
}

bool equal(char one[ROWS + 2][COLS + 2], char two[ROWS + 2][COLS + 2])
{
	for(int a=1;a<=ROWS;a++)
		for(int b=1;b<=COLS;b++)
			if(one[a][b]!=two[a][b]) return false;
	return true;
}

int main(void)
{
	char cur[ROWS+2][COLS+2],old[ROWS+2][COLS+2];
	char input[64];
	int g=1;
	memset(cur,DEAD,sizeof(cur));
	memset(old,DEAD,sizeof(old));
	printf("file: ");
	scanf("%63s",input);
	if(!load_world(input,cur)){
		printf("no such file\n");
		return 0;
	}
	for(;;){
		print_world(cur,g);
		if(is_empty(cur)){
			printf("world is empty, game over\n");
			break;
		}
		if(equal(cur,old)) break;
		printf("again (y/q): ");
		if(scanf("%63s",input)!=1 || strcmp(input,"q")==0) break;
		memcpy(old,cur,sizeof(cur));
		nextGeneration(old,cur);
		g++;
	}
	return 0;
}
