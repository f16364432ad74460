// Game of life
// I keep a ring of dead cells around the world so the edges are easy.
#include <stdio.h>
#include <string.h>

#define H 25
#define W 75

int around(int b[H+2][W+2], int y, int x);
int all_dead(int b[H+2][W+2]);
void draw(int b[H+2][W+2]);

int main(void) {
  int now[H+2][W+2] = {{0}};
  int later[H+2][W+2] = {{0}};
  char name[256], line[100], ans[32];
  int x, y, turn = 0;
  FILE *in;

  printf("World file? ");
  scanf("%255s", name);
  in = fopen(name, "r");
  if (!in) {
    printf("no such file: %s\n", name);
    return 1;
  }
  for (y = 1; y <= H; y++) {
    fscanf(in, "%99s", line);
    for (x = 1; x <= W; x++)
      now[y][x] = (line[x-1] == 'X');
  }
  fclose(in);

  for (;;) {
    printf("--- gen %d ---\n", turn);
    draw(now);
    if (all_dead(now)) {
      puts("Everything has died, the world is empty.");
      return 0;
    }
    printf("Another one? (y/n) ");
    if (scanf("%31s", ans) != 1 || ans[0] == 'n' || ans[0] == 'N')
      return 0;

    for (y = 1; y <= H; y++)
      for (x = 1; x <= W; x++) {
        int k = around(now, y, x);
        later[y][x] = now[y][x] ? (k == 2 || k == 3) : (k == 3);
      }
    if (memcmp(now, later, sizeof now) == 0) {
      puts("Nothing moves any more.");
      return 0;
    }
    memcpy(now, later, sizeof now);
    turn++;
  }
}

// sum of the 8 cells around
int around(int b[H+2][W+2], int y, int x) {
  return b[y-1][x-1] + b[y-1][x] + b[y-1][x+1]
       + b[y][x-1]               + b[y][x+1]
       + b[y+1][x-1] + b[y+1][x] + b[y+1][x+1];
}

int all_dead(int b[H+2][W+2]) {
  int sum = 0;
  for (int y = 1; y <= H; y++)
    for (int x = 1; x <= W; x++)
      sum += b[y][x];
  return sum == 0;
}

void draw(int b[H+2][W+2]) {
  for (int y = 1; y <= H; y++) {
    for (int x = 1; x <= W; x++)
      putchar(b[y][x] ? '#' : '-');
    putchar('\n');
  }
}
