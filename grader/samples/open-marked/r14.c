// Game Of Life project
#include <stdio.h>
#include <stdbool.h>

#define TALL 25
#define WIDE 75

struct game {
  char land[TALL][WIDE];
  int day;
};

int howManyAlive(struct game *g) {
  int alive = 0;
  for (int r = 0; r < TALL; r++)
    for (int c = 0; c < WIDE; c++)
      if (g->land[r][c] == 'X') alive++;
  return alive;
}

bool deserted(struct game *g) {
  if (howManyAlive(g) == 0) return true;
  return false;
}

// looks at the row above, the same row and the row below
int friends(struct game *g, int r, int c) {
  int n = 0;
  for (int x = c - 1; x <= c + 1; x++) {
    if (x < 0 || x >= WIDE) continue;
    if (r > 0 && g->land[r - 1][x] == 'X') n++;
    if (x != c && g->land[r][x] == 'X') n++;
    if (r + 1 < TALL && g->land[r + 1][x] == 'X') n++;
  }
  return n;
}

void nextDay(struct game *g) {
  struct game old = *g;
  for (int r = 0; r < TALL; r++) {
    for (int c = 0; c < WIDE; c++) {
      int n = friends(&old, r, c);
      if (n <= 1) g->land[r][c] = '.';   // lonely
      if (n >= 4) g->land[r][c] = '.';   // crowded
      if (n == 3) g->land[r][c] = 'X';   // baby
    }
  }
  g->day++;
}

void picture(struct game *g) {
  printf("\n** Generation %d **\n", g->day);
  for (int r = 0; r < TALL; r++) {
    printf("[");
    for (int c = 0; c < WIDE; c++)
      printf("%c", g->land[r][c] == 'X' ? '*' : ' ');
    printf("]\n");
  }
}

int main(void) {
  struct game g;
  char where[200];
  char what;

  printf("Hi! Which file? ");
  scanf("%199s", where);
  FILE *fp = fopen(where, "r");
  if (!fp) {
    printf("That didn't work.\n");
    return 1;
  }
  for (int r = 0; r < TALL; r++) {
    fread(g.land[r], 1, WIDE, fp);
    getc(fp); // newline
  }
  fclose(fp);
  g.day = 0;
  picture(&g);

  while (!deserted(&g)) {
    printf("Keep going? [y/n] ");
    scanf(" %c", &what);
    if (what == 'n' || what == 'N') return 0;

    int before = howManyAlive(&g);
    nextDay(&g);
    picture(&g);
    if (howManyAlive(&g) == before) {
      printf("The world is not changing anymore.\n");
      return 0;
    }
  }
  printf("The world is empty!\n");
  return 0;
}
