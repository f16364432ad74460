#include <stdio.h>
#include <string.h>

#define H 25
#define W 75

int alive_at(int g[H][W], int y, int x) {
  if (y < 0 || y >= H || x < 0 || x >= W) return 0;
  return g[y][x];
}

int live_neighbours(int g[H][W], int y, int x) {
  return alive_at(g, y-1, x-1) + alive_at(g, y-1, x) + alive_at(g, y-1, x+1)
       + alive_at(g, y,   x-1)                       + alive_at(g, y,   x+1)
       + alive_at(g, y+1, x-1) + alive_at(g, y+1, x) + alive_at(g, y+1, x+1);
}

int world_empty(int g[H][W]) {
  int sum = 0;
  for (int y = 0; y < H; y++)
    for (int x = 0; x < W; x++) sum += g[y][x];
  return sum == 0;
}

// moves g on by one tick, returns how many cells flipped
int tick(int g[H][W]) {
  int tmp[H][W], flips = 0;
  for (int y = 0; y < H; y++)
    for (int x = 0; x < W; x++) {
      int n = live_neighbours(g, y, x);
      tmp[y][x] = n == 3 || (n == 2 && g[y][x]);
      if (tmp[y][x] != g[y][x]) flips++;
    }
  memcpy(g, tmp, sizeof tmp);
  return flips;
}

int main(void) {
  int g[H][W] = {{0}};
  char buf[256];

  printf("file: ");
  if (!fgets(buf, sizeof buf, stdin)) return 1;
  buf[strcspn(buf, "\n")] = '\0';
  FILE *f = fopen(buf, "r");
  if (!f) { perror(buf); return 1; }
  for (int y = 0; y < H && fgets(buf, sizeof buf, f); y++)
    for (int x = 0; x < W && buf[x]; x++) g[y][x] = buf[x] == 'X';
  fclose(f);

  int flips = -1;
  for (int gen = 0; ; gen++) {
    printf("--- gen %d ---\n", gen);
    for (int y = 0; y < H; y++) {
      for (int x = 0; x < W; x++) putchar(g[y][x] ? 'X' : '.');
      putchar('\n');
    }
    if (world_empty(g)) { puts("Nothing is left alive."); break; }
    if (flips == 0) { puts("Steady state."); break; }
    printf("[Enter] next, q quits > ");
    if (!fgets(buf, sizeof buf, stdin) || buf[0] == 'q') break;
    flips = tick(g);
  }
  return 0;
}
