#include <stdio.h>
#include <stdbool.h>
#include <string.h>

#define HEIGHT 25
#define WIDTH  75

struct life
{
  bool cells[HEIGHT][WIDTH];
};

int
surrounding (struct life *l, int y, int x)
{
  int up = (y + HEIGHT - 1) % HEIGHT;
  int down = (y + 1) % HEIGHT;
  int left = (x + WIDTH - 1) % WIDTH;
  int right = (x + 1) % WIDTH;

  return l->cells[up][left] + l->cells[up][x] + l->cells[up][right]
    + l->cells[y][left] + l->cells[y][right]
    + l->cells[down][left] + l->cells[down][x] + l->cells[down][right];
}

bool
all_gone (struct life *l)
{
  for (int y = 0; y < HEIGHT; y++)
    for (int x = 0; x < WIDTH; x++)
      if (l->cells[y][x])
        return false;
  return true;
}

void
view (struct life *l, int count)
{
  printf ("Generation %d\n", count);
  for (int y = 0; y < HEIGHT; y++)
    {
      for (int x = 0; x < WIDTH; x++)
        putchar (l->cells[y][x] ? '#' : '.');
      putchar ('\n');
    }
}

int
main (void)
{
  struct life one, two;
  char line[200];
  int count = 0;

  printf ("Name of world file: ");
  fgets (line, 200, stdin);
  line[strlen (line) - 1] = '\0';
  FILE *dat = fopen (line, "r");
  if (dat == NULL)
    {
      printf ("Can't open %s\n", line);
      return 1;
    }
  for (int y = 0; y < HEIGHT; y++)
    {
      fgets (line, 200, dat);
      for (int x = 0; x < WIDTH; x++)
        one.cells[y][x] = line[x] == 'X';
    }
  fclose (dat);
  view (&one, count);

  while (!all_gone (&one))
    {
      printf ("Hit Enter for more or type q to leave. ");
      if (fgets (line, 200, stdin) == NULL || line[0] == 'q')
        return 0;

      /* Work out the next world in two.  */
      for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
          {
            int s = surrounding (&one, y, x);
            two.cells[y][x] = s == 3 || (one.cells[y][x] && s == 2);
          }
      view (&two, ++count);
      if (memcmp (&one, &two, sizeof one) == 0)
        {
          printf ("No change, so that's the end.\n");
          return 0;
        }
      one = two;
    }
  printf ("The world is empty, so that's the end.\n");
  return 0;
}
