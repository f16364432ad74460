/* life.c
   Plays Life. Live cells are drawn as [] so that they come out square. */

#include <ctype.h>
#include <stdio.h>

#define TALL 25
#define WIDE 75

typedef int board_t[TALL][WIDE];

int
max (int a, int b)
{
  return a > b ? a : b;
}

int
min (int a, int b)
{
  return a < b ? a : b;
}

/* Sum of the cells in a rectangle, clipped to the board.  */
int
box_sum (board_t b, int r0, int c0, int r1, int c1)
{
  int sum = 0;
  for (int r = max (r0, 0); r <= min (r1, TALL - 1); r++)
    for (int c = max (c0, 0); c <= min (c1, WIDE - 1); c++)
      sum += b[r][c];
  return sum;
}

int
neighbours_of (board_t b, int r, int c)
{
  return box_sum (b, r - 1, c - 1, r + 1, c + 1) - b[r][c];
}

int
empty_p (board_t b)
{
  return box_sum (b, 0, 0, TALL, WIDE) == 0;
}

/* Write the successor of SRC in DST; return nonzero if they differ.  */
int
successor (board_t src, board_t dst)
{
  static const int fate[2][9] = {
    {0, 0, 0, 1, 0, 0, 0, 0, 0},	/* dead  */
    {0, 0, 1, 1, 0, 0, 0, 0, 0}		/* alive */
  };
  int differ = 0;
  for (int r = 0; r < TALL; r++)
    for (int c = 0; c < WIDE; c++)
      {
        dst[r][c] = fate[src[r][c]][neighbours_of (src, r, c)];
        differ |= dst[r][c] != src[r][c];
      }
  return differ;
}

void
show_board (board_t b, int n)
{
  printf ("-- generation %d --\n", n);
  for (int r = 0; r < TALL; r++)
    {
      for (int c = 0; c < WIDE; c++)
        printf (b[r][c] ? "[]" : " .");
      printf ("\n");
    }
}

int
main (void)
{
  board_t first, second;
  int (*here)[WIDE] = first, (*there)[WIDE] = second, (*t)[WIDE];
  char name[400], ch;
  int n = 0, differ = 1;

  printf ("Read world from: ");
  if (scanf ("%399s", name) != 1)
    return 1;
  FILE *f = fopen (name, "r");
  if (f == NULL)
    {
      printf ("No file called %s.\n", name);
      return 1;
    }
  for (int r = 0; r < TALL; r++)
    for (int c = 0; c < WIDE; c++)
      here[r][c] = fscanf (f, " %c", &ch) == 1 && ch == 'X';
  fclose (f);

  show_board (here, n);
  while (differ && !empty_p (here))
    {
      printf ("(G)o on or (Q)uit: ");
      if (scanf (" %c%*[^\n]", &ch) != 1 || tolower (ch) == 'q')
        break;
      differ = successor (here, there);
      t = here;
      here = there;
      there = t;
      show_board (here, ++n);
    }

  if (empty_p (here))
    printf ("The world is empty after %d generations.\n", n);
  else if (!differ)
    printf ("The world no longer changes.\n");
  return 0;
}
