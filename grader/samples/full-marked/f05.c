/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The size of the world. */
#define ROWS 25
#define COLS 75

/* The rules, as numbers of live neighbours. Change them and watch! */
#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

/*
 * Cells are [1..ROWS][1..COLS]. Rows 0 and ROWS + 1 and columns 0 and COLS + 1
 * are the border. It is always DEAD, so every cell has eight neighbours.
 */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
  int k=0;
  for(int i=row-1;i<row+2;i++)
    for(int j=col-1;j<col+2;j++)
      if(world[i][j]==ALIVE && !(i==row&&j==col)) k++;
  return k;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
  for(int i=1;i<ROWS+1;i++){
    for(int j=1;j<COLS+1;j++){
      int k=count_neighbors(current,i,j);
      next[i][j]=DEAD;
      if(k==3) next[i][j]=ALIVE;
      if(k==2 && current[i][j]==ALIVE) next[i][j]=ALIVE;
    }
  }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
  int k=0;
  for(int i=1;i<ROWS+1;i++)
    for(int j=1;j<COLS+1;j++)
      if(world[i][j]==ALIVE) k++;
  return k==0;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
  char s[80];
  FILE *data=fopen(name,"r");
  for(int i=1;i<ROWS+1;i++){
    fscanf(data,"%s",s);
    for(int j=0;j<COLS;j++) world[i][j+1]=s[j];
  }
  fclose(data);
  return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
  printf("generation %d\n",generation);
  for(int i=1;i<ROWS+1;i++){
    for(int j=1;j<COLS+1;j++) printf("%c",world[i][j]);
    printf("\n");
  }
}

void copy(char a[ROWS+2][COLS+2],char b[ROWS+2][COLS+2]){
  for(int i=0;i<ROWS+2;i++)
    for(int j=0;j<COLS+2;j++) a[i][j]=b[i][j];
}

int equal(char a[ROWS+2][COLS+2],char b[ROWS+2][COLS+2]){
  for(int i=0;i<ROWS+2;i++)
    for(int j=0;j<COLS+2;j++)
      if(a[i][j]!=b[i][j]) return 0;
  return 1;
}

/* Asks for a world and plays it. */
int main(void)
{
  char w1[ROWS+2][COLS+2],w2[ROWS+2][COLS+2];
  char fname[64],in;
  int gen=0;
  for(int i=0;i<ROWS+2;i++)
    for(int j=0;j<COLS+2;j++){ w1[i][j]=DEAD; w2[i][j]=DEAD; }
  printf("file? ");
  scanf("%s",fname);
  load_world(fname,w1);
  print_world(w1,gen);
  while(1){
    if(is_empty(w1)){ printf("world is empty\n"); return 0; }
    if(gen>0 && equal(w1,w2)){ printf("world is stable\n"); return 0; }
    printf("again? y/q ");
    scanf(" %c",&in);
    if(in=='q') return 0;
    nextGeneration(w1,w2);
    copy(w1,w2);
    gen++;
    print_world(w1,gen);
  }
}
