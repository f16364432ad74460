#include <stdio.h>
#include <string.h>

// 27 x 77 so there is a dead margin all the way round
char petri[27][77];

int howMany(int r, int c){
  int k=0;
  if(petri[r-1][c-1]=='X') k++;
  if(petri[r-1][c]=='X') k++;
  if(petri[r-1][c+1]=='X') k++;
  if(petri[r][c-1]=='X') k++;
  if(petri[r][c+1]=='X') k++;
  if(petri[r+1][c-1]=='X') k++;
  if(petri[r+1][c]=='X') k++;
  if(petri[r+1][c+1]=='X') k++;
  return k;
}

int nothingLeft(){
  for(int r=1;r<26;r++)
    for(int c=1;c<76;c++)
      if(petri[r][c]=='X') return 0;
  return 1;
}

int doRound(){
  int changes=0;
  for(int r=1;r<26;r++){
    for(int c=1;c<76;c++){
      int k=howMany(r,c);
      if(petri[r][c]=='X' && (k<2 || k>3)){
        petri[r][c]='.'; // lonely or crowded
        changes++;
      }
      else if(petri[r][c]=='.' && k==3){
        petri[r][c]='X'; // baby
        changes++;
      }
    }
  }
  return changes;
}

void printIt(int n){
  printf("Generation %d\n",n);
  for(int r=1;r<26;r++){
    for(int c=1;c<76;c++) putchar(petri[r][c]);
    putchar('\n');
  }
}

int main(){
  char word[100];
  int n=0;
  printf("hi! which file? ");
  scanf("%99s",word);
  FILE *f=fopen(word,"r");
  if(f==NULL){ printf("couldnt open it\n"); return 1; }
  for(int r=1;r<26;r++) fscanf(f,"%75s",&petri[r][1]);
  fclose(f);
  printIt(n);
  while(!nothingLeft()){
    printf("type go or quit: ");
    scanf("%99s",word);
    if(strcmp(word,"quit")==0) return 0;
    int changes=doRound();
    printIt(++n);
    if(changes==0){ printf("nothing changed, bye\n"); return 0; }
  }
  printf("the world is empty, bye\n");
  return 0;
}
