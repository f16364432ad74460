#include <stdio.h>

typedef char grid[25][75];

int on(grid g, int r, int c) { return r >= 0 && r < 25 && c >= 0 && c < 75 && g[r][c] == 'X'; }

int near(grid g, int r, int c) {
  int n = 0;
  for (int i = -1; i <= 1; i++) n += on(g, r - 1, c + i) + on(g, r + 1, c + i);
  return n + on(g, r, c - 1) + on(g, r, c + 1);
}

int blank(grid g) {
  for (int k = 0; k < 25 * 75; k++)
    if (on(g, k / 75, k % 75)) return 0;
  return 1;
}

void out(grid g, int n) {
  printf("Gen %d\n", n);
  for (int r = 0; r < 25; r++) {
    for (int c = 0; c < 75; c++) putchar(on(g, r, c) ? 'o' : ' ');
    puts("");
  }
}

// one call per generation
void live(grid g, int n, int moved) {
  grid h;
  char k;
  out(g, n);
  if (blank(g)) { puts("empty world"); return; }
  if (!moved) { puts("stable"); return; }
  printf("Go on or quit? ");
  if (scanf(" %c%*[^\n]", &k) < 1 || k == 'q') return;
  moved = 0;
  for (int r = 0; r < 25; r++)
    for (int c = 0; c < 75; c++) {
      int m = near(g, r, c);
      h[r][c] = m == 3 ? 'X' : m == 2 ? g[r][c] : '.';
      moved += h[r][c] != g[r][c];
    }
  live(h, n + 1, moved);
}

int main() {
  grid g;
  char s[256];
  printf("File? ");
  scanf("%255s", s);
  FILE *f = fopen(s, "r");
  if (!f) return puts("no file"), 1;
  for (int r = 0; r < 25; r++) fscanf(f, " %75c", g[r]);
  fclose(f);
  live(g, 0, 1);
}
