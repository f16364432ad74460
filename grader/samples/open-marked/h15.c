// Game of Life
// controls: s = step, e = exit

#include <stdio.h>
#include <stdbool.h>

#define Y_MAX 25
#define X_MAX 75

struct game {
  bool cells[Y_MAX][X_MAX];
  bool changed;
};

int adjacent(struct game *g, int x, int y) {
  int hits = 0;
  for (int j = y - 1; j <= y + 1; ++j) {
    for (int i = x - 1; i <= x + 1; ++i) {
      bool valid = 0 <= i && i < X_MAX && 0 <= j && j < Y_MAX;
      bool self = i == x && j == y;
      if (valid && !self && g->cells[j][i]) ++hits;
    }
  }
  return hits;
}

bool lifeless(struct game *g) {
  for (int y = 0; y < Y_MAX; ++y)
    for (int x = 0; x < X_MAX; ++x)
      if (g->cells[y][x]) return false;
  return true;
}

// one turn of the game
void step(struct game *g, int turn) {
  struct game copy = *g;
  g->changed = false;
  for (int y = 0; y < Y_MAX; ++y) {
    for (int x = 0; x < X_MAX; ++x) {
      int hits = adjacent(&copy, x, y);
      bool lives = hits == 3 || (hits == 2 && copy.cells[y][x]);
      if (lives != copy.cells[y][x]) g->changed = true;
      g->cells[y][x] = lives;
    }
  }
  ++turn;
}

void paint(struct game *g, int turn) {
  printf("[generation %d]\n", turn);
  for (int y = 0; y < Y_MAX; ++y) {
    char row[X_MAX + 1] = "";
    for (int x = 0; x < X_MAX; ++x) row[x] = g->cells[y][x] ? 'X' : '_';
    puts(row);
  }
}

bool setup(struct game *g) {
  char path[256], sym;
  printf("path to .dat file: ");
  scanf("%255s", path);
  FILE *f = fopen(path, "r");
  if (!f) return false;
  for (int y = 0; y < Y_MAX; ++y) {
    for (int x = 0; x < X_MAX; ++x) {
      fscanf(f, " %c", &sym);
      g->cells[y][x] = sym == 'X';
    }
  }
  fclose(f);
  g->changed = true;
  return true;
}

int main(void) {
  struct game g;
  int turn = 0;
  char cmd[16];

  if (!setup(&g)) {
    puts("could not load that");
    return 1;
  }
  while (g.changed) {
    paint(&g, turn);
    if (lifeless(&g)) {
      puts("no live cells remain");
      return 0;
    }
    printf("s = step, e = exit: ");
    if (scanf("%15s", cmd) < 1 || cmd[0] == 'e') return 0;
    step(&g, turn);
  }
  puts("steady state reached");
  return 0;
}
