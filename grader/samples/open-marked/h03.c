#include <stdio.h>

//i made the board 2 bigger so there is a dead border all around
int board[27][77];
int temp[27][77];

int neighbours(int r, int c){
  return board[r-1][c-1] + board[r-1][c] + board[r-1][c+1]
       + board[r][c-1] + board[r][c+1]
       + board[r+1][c-1] + board[r+1][c] + board[r+1][c+1];
}

int empty(){
  int r, c, sum = 0;
  for(r = 1; r <= 25; r++){
    for(c = 1; c <= 75; c++){
      sum = sum + board[r][c];
    }
  }
  if(sum == 0){
    return 1;
  }
  else{
    return 0;
  }
}

void show(int g){
  int r, c;
  printf("generation: %d\n", g);
  for(r = 1; r <= 25; r++){
    for(c = 1; c <= 75; c++){
      if(board[r][c] == 1) printf("X");
      else printf(".");
    }
    printf("\n");
  }
}

int main(){
  char name[200];
  char line[100];
  int r, c;
  int g = 0;
  int choice = 1;
  int diff;

  printf("What file do you want to use? ");
  scanf("%s", name);
  FILE *f = fopen(name, "r");
  if(f == NULL){
    printf("no such file\n");
    return 0;
  }
  for(r = 1; r <= 25; r++){
    fscanf(f, "%s", line);
    for(c = 1; c <= 75; c++){
      if(line[c-1] == 'X'){
        board[r][c] = 1;
      }
    }
  }
  fclose(f);
  show(g);

  while(1){
    if(empty() == 1){
      printf("Everything is dead, the world is empty\n");
      break;
    }
    printf("Type 1 to keep going or 0 to quit: ");
    scanf("%d", &choice);
    if(choice == 0){
      break;
    }
    diff = 0;
    for(r = 1; r <= 25; r++){
      for(c = 1; c <= 75; c++){
        int n = neighbours(r, c);
        if(n == 3) temp[r][c] = 1;
        else if(n == 2) temp[r][c] = board[r][c];
        else temp[r][c] = 0;
        if(temp[r][c] != board[r][c]) diff++;
      }
    }
    for(r = 1; r <= 25; r++){
      for(c = 1; c <= 75; c++){
        board[r][c] = temp[r][c];
      }
    }
    g++;
    show(g);
    if(diff == 0){
      printf("Nothing changed so the game is over\n");
      break;
    }
  }
  return 0;
}
