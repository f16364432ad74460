#include <stdio.h>
#include <string.h>

#define NROWS 25
#define NCOLS 75
#define CLEAR "\033[2J\033[H"

typedef unsigned char Field[NROWS][NCOLS];

/*-------------------------------------------------------------*/
void banner(void)
{
  puts("==========================================");
  puts("        C O N W A Y ' S   L I F E");
  puts("  controls:   s = step      e = exit");
  puts("==========================================");
}

/*-------------------------------------------------------------*/
void rule(void)
{
  putchar('+');
  for (int k = 0; k < NCOLS; k++) putchar('-');
  puts("+");
}

/*-------------------------------------------------------------*/
void draw(Field f, int t)
{
  int pop = 0;
  if (t > 0) printf(CLEAR);
  rule();
  for (int i = 0; i < NROWS; i++) {
    putchar('|');
    for (int j = 0; j < NCOLS; j++) {
      putchar(f[i][j] ? '#' : ' ');
      pop += f[i][j];
    }
    puts("|");
  }
  rule();
  printf("Population: %d    Generation: %d\n", pop, t);
}

/*-------------------------------------------------------------*/
int adjacent(Field f, int i, int j)
{
  int s = 0;
  for (int di = -1; di < 2; di++) {
    if (i + di < 0 || i + di == NROWS) continue;
    for (int dj = -1; dj < 2; dj++) {
      if (j + dj < 0 || j + dj == NCOLS) continue;
      if (di || dj) s += f[i + di][j + dj];
    }
  }
  return s;
}

/*-------------------------------------------------------------*/
int barren(Field f)
{
  static Field nothing;
  return memcmp(f, nothing, sizeof(Field)) == 0;
}

/*-------------------------------------------------------------*/
void evolve(Field dst, Field src)
{
  for (int i = 0; i < NROWS; i++)
    for (int j = 0; j < NCOLS; j++) {
      int s = adjacent(src, i, j);
      dst[i][j] = (s == 3) || (s == 2 && src[i][j]);
    }
}

/*-------------------------------------------------------------*/
int main(void)
{
  Field cur = {{0}}, prev = {{0}};
  char fname[256];
  int ch, k = 0, t = 0;

  banner();
  printf("World file> ");
  scanf("%255s", fname);
  FILE *fd = fopen(fname, "r");
  if (!fd) {
    puts("No such file.");
    return 2;
  }
  while (k < NROWS * NCOLS && (ch = getc(fd)) != EOF)
    if (ch == 'X' || ch == '.') {
      cur[k / NCOLS][k % NCOLS] = ch == 'X';
      k++;
    }
  fclose(fd);

  for (;;) {
    draw(cur, t);
    if (barren(cur)) { puts("No living cells remain."); break; }
    if (!memcmp(cur, prev, sizeof cur)) { puts("Still life reached."); break; }
    printf("> ");
    do ch = getchar(); while (ch != 's' && ch != 'e' && ch != EOF);
    if (ch != 's') break;
    memcpy(prev, cur, sizeof cur);
    evolve(cur, prev);
    t++;
  }
  return 0;
}
