/*
  Animated Game of Life
*/
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#define GRID_H 25
#define GRID_W 75
#define DELAY 20000

int isExtinct(char g[GRID_H][GRID_W]) {
  for (int y = 0; y < GRID_H; y++)
    for (int x = 0; x < GRID_W; x++)
      if (g[y][x] == 'X') return 0;
  return 1;
}

void frame(char g[GRID_H][GRID_W], int n) {
  printf("\x1b[2J\x1b[1;1H");
  printf("Generation %d\n", n);
  for (int y = 0; y < GRID_H; y++) {
    for (int x = 0; x < GRID_W; x++)
      putchar(g[y][x] == 'X' ? '@' : ' ');
    putchar('\n');
  }
  fflush(stdout);
}

void simulate(char g[GRID_H][GRID_W], char out[GRID_H][GRID_W]) {
  for (int y = 0; y < GRID_H; y++) {
    for (int x = 0; x < GRID_W; x++) {
      int live = 0;
      for (int oy = -1; oy <= 1; oy++) {
        for (int ox = -1; ox <= 1; ox++) {
          if (!ox && !oy) continue;
          if (y+oy < 0 || y+oy >= GRID_H || x+ox < 0 || x+ox >= GRID_W) continue;
          if (g[y+oy][x+ox] == 'X') live++;
        }
      }
      out[y][x] = (live == 3 || (live == 2 && g[y][x] == 'X')) ? 'X' : '.';
    }
  }
}

int main() {
  char g[GRID_H][GRID_W], out[GRID_H][GRID_W];
  char seed[256];

  printf("Seed file: ");
  scanf("%255s", seed);
  FILE *f = fopen(seed, "r");
  if (!f) {
    printf("Couldn't load seed\n");
    return 1;
  }
  for (int y = 0; y < GRID_H; y++)
    for (int x = 0; x < GRID_W; x++)
      fscanf(f, " %c", &g[y][x]);
  fclose(f);

  int n = 0;
  frame(g, n);
  while (!isExtinct(g)) {
    usleep(DELAY);
    simulate(g, out);
    frame(out, ++n);
    if (memcmp(g, out, sizeof g) == 0) {
      printf("Stabilised!\n");
      return 0;
    }
    memcpy(g, out, sizeof g);
  }
  printf("Extinction! The world is empty.\n");
  return 0;
}
