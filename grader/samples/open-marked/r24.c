#include <stdio.h>
#include <stdlib.h>

#define ROWS 25
#define COLS 75

/* every cell remembers what it is and what it is going to be */
struct cell
  {
    int alive;
    int willLive;
  };

struct cell dish[ROWS][COLS];
int generation;

int
livingNeighbours (int row, int col)
{
  int n = 0, r, c;

  r = row - 1;
  while (r <= row + 1)
    {
      c = col - 1;
      while (c <= col + 1)
        {
          if (r >= 0 && r < ROWS && c >= 0 && c < COLS)
            n = n + dish[r][c].alive;
          c++;
        }
      r++;
    }
  return n - dish[row][col].alive;
}

int
dishEmpty (void)
{
  int r, c, dead = 0;

  for (r = 0; r < ROWS; r++)
    for (c = 0; c < COLS; c++)
      if (!dish[r][c].alive)
        dead++;
  return dead == ROWS * COLS;
}

void
finish (char *why)
{
  printf ("%s\nYou saw %d generation(s).\n", why, generation);
  exit (0);
}

void
showDish (void)
{
  int r, c;

  generation++;
  printf ("Generation %d\n", generation);
  for (r = -1; r <= ROWS; r++)
    {
      for (c = -1; c <= COLS; c++)
        if (r == -1 || r == ROWS || c == -1 || c == COLS)
          putchar ('#');
        else
          putchar (dish[r][c].alive ? 'x' : ' ');
      putchar ('\n');
    }
}

void
grow (void)
{
  int r, c, n, busy = 0;

  for (r = 0; r < ROWS; r++)
    for (c = 0; c < COLS; c++)
      {
        n = livingNeighbours (r, c);
        dish[r][c].willLive = n == 3 || (n == 2 && dish[r][c].alive);
      }
  for (r = 0; r < ROWS; r++)
    for (c = 0; c < COLS; c++)
      {
        busy |= dish[r][c].alive != dish[r][c].willLive;
        dish[r][c].alive = dish[r][c].willLive;
      }
  if (!busy)
    finish ("The cells stay the same.");
}

int
main (void)
{
  char name[400];
  int r, c, key;
  FILE *in;

  printf ("Load which file? ");
  scanf ("%399s", name);
  while ((key = getchar ()) != '\n' && key != EOF);
  in = fopen (name, "r");
  if (in == NULL)
    finish ("It would not open.");
  for (r = 0; r < ROWS; r++)
    {
      for (c = 0; c < COLS; c++)
        dish[r][c].alive = fgetc (in) == 'X';
      while ((key = fgetc (in)) != '\n' && key != EOF);
    }
  fclose (in);

  for (;;)
    {
      showDish ();
      if (dishEmpty ())
        finish ("The world is empty.");
      printf ("Q quits, anything else goes on: ");
      key = getchar ();
      if (key == 'Q' || key == 'q' || key == EOF)
        finish ("You quit.");
      while (key != '\n' && key != EOF)
        key = getchar ();
      grow ();
    }
}
