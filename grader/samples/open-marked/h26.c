/*
Game of Life
Reads a world and shows generations until it ends
*/
#include <stdio.h>

#define ROW 25
#define COL 75

void Copy(char from[][COL], char to[][COL])
{
  int a, b;
  for (a = 0; a < ROW; a++)
    for (b = 0; b < COL; b++)
      to[a][b] = from[a][b];
}

int Same(char one[][COL], char two[][COL])
{
  int a, b;
  for (a = 0; a < ROW; a++)
    for (b = 0; b < COL; b++)
      if (one[a][b] != two[a][b])
        return 0;
  return 1;
}

int Empty(char arr[][COL])
{
  int a, b, flag = 1;
  for (a = 0; a < ROW; a++)
    for (b = 0; b < COL; b++)
      if (arr[a][b] == 'X')
        flag = 0;
  return flag;
}

int Neighbours(char arr[][COL], int r, int c)
{
  int a, b, num = 0;
  for (a = r - 1; a <= r + 1; a++)
  {
    for (b = c - 1; b <= c + 1; b++)
    {
      if (a < 0 || a >= ROW || b < 0 || b >= COL)
        continue;
      if (arr[a][b] == 'X')
        num++;
    }
  }
  return arr[r][c] == 'X' ? num - 1 : num;
}

void Show(char arr[][COL], int gen)
{
  int a, b;
  printf("\n\t\tGeneration %i\n", gen);
  for (a = 0; a < ROW; a++)
  {
    for (b = 0; b < COL; b++)
      putchar(arr[a][b]);
    putchar('\n');
  }
}

int main()
{
  char oldGen[ROW][COL], newGen[ROW][COL];
  char fn[128];
  int a, b, num, key, gen = 0;
  FILE *ifp;

  printf("Data file name --> ");
  scanf("%s", fn);
  while (getchar() != '\n');

  ifp = fopen(fn, "r");
  if (ifp == NULL)
  {
    puts("Cannot open file");
    return 1;
  }
  for (a = 0; a < ROW; a++)
  {
    fread(oldGen[a], 1, COL, ifp);
    fscanf(ifp, " ");
  }
  fclose(ifp);

  Show(oldGen, gen);

  do
  {
    printf("Hit ENTER to go on or Q to quit --> ");
    key = getchar();
    if (key == 'Q' || key == 'q' || key == EOF)
      return 0;
    while (key != '\n' && key != EOF)
      key = getchar();

    for (a = 0; a < ROW; a++)
    {
      for (b = 0; b < COL; b++)
      {
        num = Neighbours(oldGen, a, b);
        if (num == 3 || (num == 2 && oldGen[a][b] == 'X'))
          newGen[a][b] = 'X';
        else
          newGen[a][b] = '.';
      }
    }
    gen++;
    Show(newGen, gen);

    if (Same(oldGen, newGen) && !Empty(newGen))
    {
      puts("The world has not changed.");
      return 0;
    }
    Copy(newGen, oldGen);
  } while (!Empty(oldGen));

  puts("The world is empty.");
  return 0;
}
