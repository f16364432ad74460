// life.c
// Homework 5

#include <stdio.h>

const int ALIVE = 1;
const int DEAD = 0;

int current[25][75];
int future[25][75];

int howManyNeighbours (int i, int j)
  {
  int howMany = 0;

  if (current[i - 1][j - 1] == ALIVE) howMany++;
  if (current[i - 1][j]     == ALIVE) howMany++;
  if (current[i - 1][j + 1] == ALIVE) howMany++;
  if (current[i][j - 1]     == ALIVE) howMany++;
  if (current[i][j + 1]     == ALIVE) howMany++;
  if (current[i + 1][j - 1] == ALIVE) howMany++;
  if (current[i + 1][j]     == ALIVE) howMany++;
  if (current[i + 1][j + 1] == ALIVE) howMany++;

  return howMany;
  }

int emptyWorld (void)
  {
  for (int i = 0; i < 25; i++)
    for (int j = 0; j < 75; j++)
      if (current[i][j] == ALIVE)
        return 0;
  return 1;
  }

void makeFuture (void)
  {
  for (int i = 1; i < 24; i++)
    for (int j = 1; j < 74; j++)
      {
      int howMany = howManyNeighbours (i, j);

      if (howMany == 3 || (howMany == 2 && current[i][j] == ALIVE))
        future[i][j] = ALIVE;
      else
        future[i][j] = DEAD;
      }
  }

int main (void)
  {
  char datName[120], oneLine[90], go;
  int count = 0, repeat = 0;
  FILE *dat;

  printf ("Type the name of a .dat file and press enter\n");
  scanf ("%s", datName);
  dat = fopen (datName, "r");
  if (dat == NULL)
    {
    printf ("Bad file name\n");
    return 1;
    }
  for (int i = 0; i < 25; i++)
    {
    fgets (oneLine, 90, dat);
    for (int j = 0; j < 75; j++)
      if (oneLine[j] == 'X')
        current[i][j] = ALIVE;
    }
  fclose (dat);

  for (;;)
    {
    printf ("Generation = %d\n", count);
    for (int i = 0; i < 25; i++)
      {
      for (int j = 0; j < 75; j++)
        if (current[i][j] == ALIVE)
          printf ("X");
        else
          printf (".");
      printf ("\n");
      }

    if (emptyWorld ())
      {
      printf ("Empty world\n");
      break;
      }
    if (repeat)
      {
      printf ("Repeated world\n");
      break;
      }

    printf ("Type C to continue or Q to quit\n");
    scanf (" %c", &go);
    if (go == 'Q' || go == 'q')
      break;

    makeFuture ();
    repeat = 1;
    for (int i = 0; i < 25; i++)
      for (int j = 0; j < 75; j++)
        if (current[i][j] != future[i][j])
          {
          current[i][j] = future[i][j];
          repeat = 0;
          }
    count++;
    }

  return 0;
  }
