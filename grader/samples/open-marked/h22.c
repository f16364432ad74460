// life.c -- each row is packed into bits (10 bytes hold 75 cells)
// and the screen is redrawn in place so it looks like an animation.

#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define ROWS  25
#define COLS  75
#define BYTES ((COLS + 7) / 8)

#define CLEAR "\033[2J\033[H"
#define GREEN "\033[32m"
#define RESET "\033[0m"

typedef uint8_t bitmap[ROWS][BYTES];

static int get(bitmap b, int r, int c)
{
  if ((unsigned)r >= ROWS || (unsigned)c >= COLS)
    return 0;
  return b[r][c >> 3] >> (c & 7) & 1;
}

static void set(bitmap b, int r, int c) { b[r][c >> 3] |= 1 << (c & 7); }

static int crowd(bitmap b, int r, int c)
{
  int n = -get(b, r, c);
  for (int i = -1; i < 2; ++i)
    n += get(b, r + i, c - 1) + get(b, r + i, c) + get(b, r + i, c + 1);
  return n;
}

static int barren(bitmap b)
{
  uint8_t any = 0;
  for (int r = 0; r < ROWS; ++r)
    for (int k = 0; k < BYTES; ++k)
      any |= b[r][k];
  return !any;
}

static void paint(bitmap b, int gen)
{
  printf(CLEAR "LIFE | generation %03d\n", gen);
  for (int r = 0; r < ROWS; ++r) {
    for (int c = 0; c < COLS; ++c)
      fputs(get(b, r, c) ? GREEN "█" RESET : "·", stdout);
    putchar('\n');
  }
}

int main(void)
{
  bitmap a = {{0}}, b;
  char line[1024];

  printf("dat file: ");
  if (!fgets(line, sizeof line, stdin) || !strtok(line, "\n"))
    return 1;
  FILE *fp = fopen(line, "r");
  if (!fp) {
    perror(line);
    return 1;
  }
  for (int r = 0; r < ROWS && fgets(line, sizeof line, fp); ++r)
    for (int c = 0; c < COLS && line[c]; ++c)
      if (line[c] == 'X')
        set(a, r, c);
  fclose(fp);

  int gen = 0;
  paint(a, gen);
  while (!barren(a)) {
    printf("ENTER to advance, q + ENTER to quit ");
    if (!fgets(line, sizeof line, stdin) || *line == 'q')
      return 0;

    memset(b, 0, sizeof b);
    for (int r = 0; r < ROWS; ++r)
      for (int c = 0; c < COLS; ++c)
        if ((crowd(a, r, c) | get(a, r, c)) == 3) // 3, or 2 and alive
          set(b, r, c);
    paint(b, ++gen);

    if (memcmp(a, b, sizeof a) == 0) {
      puts("Fixed point reached.");
      return 0;
    }
    memcpy(a, b, sizeof a);
  }
  puts("The world is empty.");
  return 0;
}
