// Game of life assignment
#include <stdio.h>
#include <stdlib.h>

#define H 25
#define W 75

int grid[H][W];
int temp[H][W];

int alive_at(int y, int x){
  if(y < 0 || x < 0 || y > H-1 || x > W-1){
    return 0;
  }
  return grid[y][x];
}

int neighbours(int y, int x){
  return alive_at(y-1,x-1) + alive_at(y-1,x) + alive_at(y-1,x+1)
       + alive_at(y,x-1) + alive_at(y,x+1)
       + alive_at(y+1,x-1) + alive_at(y+1,x) + alive_at(y+1,x+1);
}

int all_dead(){
  int y, x, sum = 0;
  for(y = 0; y < H; y++){
    for(x = 0; x < W; x++){
      sum += grid[y][x];
    }
  }
  return sum == 0;
}

void load(){
  char name[200];
  char line[100];
  FILE *in;
  int y, x;
  printf("which file? ");
  scanf("%s", name);
  getchar();
  in = fopen(name, "r");
  if(!in){
    printf("no such file\n");
    exit(1);
  }
  for(y = 0; y < H; y++){
    fscanf(in, "%s", line);
    for(x = 0; x < W; x++){
      grid[y][x] = (line[x] == 'X');
    }
  }
  fclose(in);
}

void draw(int g){
  int y, x;
  printf("--- gen %d ---\n", g);
  for(y = 0; y < H; y++){
    for(x = 0; x < W; x++){
      if(grid[y][x]) putchar('*');
      else putchar('-');
    }
    putchar('\n');
  }
}

// returns 1 if something moved
int update(){
  int y, x, moved = 0;
  for(y = 0; y < H; y++){
    for(x = 0; x < W; x++){
      int n = neighbours(y,x);
      if(grid[y][x] == 1) temp[y][x] = (n == 2 || n == 3);
      else temp[y][x] = (n == 3);
    }
  }
  for(y = 0; y < H; y++){
    for(x = 0; x < W; x++){
      if(grid[y][x] != temp[y][x]) moved = 1;
      grid[y][x] = temp[y][x];
    }
  }
  return moved;
}

int main(){
  int g = 0;
  char key;
  load();
  while(1){
    draw(g);
    if(all_dead()){
      printf("everything is dead\n");
      break;
    }
    printf("type c to continue or q to quit: ");
    scanf("%c", &key);
    if(key == 'q') break;
    if(update() == 0){
      printf("it stopped changing\n");
      break;
    }
    g++;
  }
  return 0;
}
