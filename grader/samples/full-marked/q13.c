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

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
int t=0;
if(row>1 && col>1 && world[row-1][col-1]=='X'){t++;}
if(row>1 && world[row-1][col]=='X'){t++;}
if(row>1 && col<75 && world[row-1][col+1]=='X'){t++;}
if(col>1 && world[row][col-1]=='X'){t++;}
if(col<75 && world[row][col+1]=='X'){t++;}
if(row<25 && col>1 && world[row+1][col-1]=='X'){t++;}
if(row<25 && world[row+1][col]=='X'){t++;}
if(row<25 && col<75 && world[row+1][col+1]=='X'){t++;}
return t;
}

void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
  int i,j,t;
  for(i=1;i<=25;i++){
  for(j=1;j<=75;j++){
      t=count_neighbors(current,i,j);
      //printf("%d ",t);
      if(current[i][j]=='X'){
        if(t==2||t==3){next[i][j]='X';}
        else{next[i][j]='.';}
      }
      else{
         if(t==3){next[i][j]='X';}
         else{next[i][j]='.';}
      }
  }
  }
}

bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int i,j,t=0;
    for(i=1;i<=25;i++){
      for(j=1;j<=75;j++){
        if(world[i][j]=='X'){t++;}
      }}
    if(t>0){return 0;}
    return 1;
}

int main(void)
{
    char A[27][77],B[27][77];
    char s[200];
    int i,j,g=0,flag=1;
    FILE *f;
    for(i=0;i<27;i++){for(j=0;j<77;j++){A[i][j]='.';B[i][j]='.';}}

    printf("name of file?\n");
    scanf("%s",s);
    f=fopen(s,"r");
    if(f==NULL){printf("error opening file\n");return 0;}
    for(i=1;i<=25;i++){
        fscanf(f,"%s",s);
        for(j=0;j<75;j++){A[i][j+1]=s[j];}
    }

    while(flag==1){
      if(is_empty(A) && g>0){
          printf("its empty now\n");
          break;
      }
      printf("Gen=%d\n",g);
      for(i=1;i<=25;i++){
        for(j=1;j<=75;j++){
          if(A[i][j]=='X'){printf("1");}else{printf("0");}
        }
        printf("\n");
      }
      if(is_empty(A)){
          printf("its empty now\n");
          break;
      }
        printf("continue? y or q\n");
        scanf("%s",s);
        if(s[0]=='q'){break;}
      nextGeneration(A,B);
      flag=0;
      for(i=1;i<=25;i++){
        for(j=1;j<=75;j++){
          if(A[i][j]!=B[i][j]){flag=1;A[i][j]=B[i][j];}
        }
      }
      g=g+1;
    }
    fclose(f);
    printf("done\n");
    return 0;
}
