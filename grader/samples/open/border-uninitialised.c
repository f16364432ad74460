// GoL. The playing area is rows 1-25 and columns 1-75 of the array.
#include <stdio.h>
#include <string.h>

#define PH 27
#define PW 77

int nearby(char area[PH][PW], int r, int c)
{
  int x = 0;
  for (int i = r-1; i <= r+1; i++)
  {
    for (int j = c-1; j <= c+1; j++)
    {
      if ((i != r || j != c) && area[i][j] == 'X')
        x++;
    }
  }
  return x;
}

int noCells(char area[PH][PW])
{
  for (int i = 1; i < PH-1; i++)
    for (int j = 1; j < PW-1; j++)
      if (area[i][j] == 'X')
        return 0;
  return 1;
}

void screen(char area[PH][PW], int gen)
{
  printf("*** Generation %d ***\n", gen);
  for (int i = 1; i < PH-1; i++)
  {
    for (int j = 1; j < PW-1; j++)
      printf("%c", area[i][j]);
    printf("\n");
  }
}

// gives back 0 when no cell changed
int progress(char area[PH][PW])
{
  int nb[PH][PW];
  int edits = 0;
  for (int i = 1; i < PH-1; i++)
    for (int j = 1; j < PW-1; j++)
      nb[i][j] = nearby(area, i, j);

  for (int i = 1; i < PH-1; i++)
    for (int j = 1; j < PW-1; j++)
    {
      char was = area[i][j];
      if (nb[i][j] == 3)
        area[i][j] = 'X';
      else if (nb[i][j] != 2)
        area[i][j] = '.';
      if (was != area[i][j])
        edits++;
    }
  return edits;
}

int main()
{
  char area[PH][PW];
  char base[100], full[110], key;
  int gen = 0, edits = 1;

  printf("World name (I add the .dat): ");
  scanf("%99s", base);
  sprintf(full, "%s.dat", base);
  FILE *myFile = fopen(full, "r");
  if (myFile == NULL)
  {
    printf("%s is missing\n", full);
    return 1;
  }
  for (int i = 1; i < PH-1; i++)
    for (int j = 1; j < PW-1; j++)
      fscanf(myFile, " %c", &area[i][j]);
  fclose(myFile);

  screen(area, gen);
  while (edits > 0 && !noCells(area))
  {
    printf("Again? y/n: ");
    scanf(" %c", &key);
    if (key == 'n')
      return 0;
    edits = progress(area);
    screen(area, ++gen);
  }
  if (edits == 0)
    printf("Finished, it stopped changing.\n");
  else
    printf("Finished, the world is empty.\n");
  return 0;
}
