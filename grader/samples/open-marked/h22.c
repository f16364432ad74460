// life.c
// I index it [x][y] like a graph, x goes across and y goes down
#include <stdio.h>
#include <ctype.h>

#define XS 75
#define YS 25

unsigned char universe[XS][YS], scratch[XS][YS];
long epoch = 1;

int crowd(int x, int y)
  {
  int n = 0, u, v;
  for (u = (x ? x-1 : 0); u <= x+1 && u < XS; u++)
    for (v = (y ? y-1 : 0); v <= y+1 && v < YS; v++)
      if (u != x || v != y) n += universe[u][v];
  return (n);
  }

int anyAlive(void)
  {
  int x, y;
  for (x = 0; x < XS; x++)
    for (y = 0; y < YS; y++)
      if (universe[x][y]) return (1);
  return (0);
  }

void plot(void)
  {
  int x, y;
  printf("\n\nGENERATION %ld\n", epoch);
  for (x = 0; x < XS+2; x++) printf("#");
  printf("\n");
  for (y = 0; y < YS; y++)
    {
    printf("#");
    for (x = 0; x < XS; x++) printf("%c", universe[x][y] ? '*' : ' ');
    printf("#\n");
    }
  for (x = 0; x < XS+2; x++) printf("#");
  printf("\n");
  }

int isStill(void)
  {
  int x, y, still = 1;
  for (x = 0; x < XS; x++)
    for (y = 0; y < YS; y++)
      if (scratch[x][y] != universe[x][y]) still = 0;
  return (still);
  }

// skips blanks, gives the first real key
int key(FILE *from)
  {
  int k;
  do k = getc(from); while (isspace(k));
  return (k);
  }

int main(void)
  {
  char fn[256];
  FILE *fp;
  int x, y, k;

  printf("FILE NAME? ");
  scanf("%255s", fn);
  if (!(fp = fopen(fn, "r"))) { printf("NOT FOUND\n"); return (1); }
  for (y = 0; y < YS; y++)
    for (x = 0; x < XS; x++) universe[x][y] = key(fp) == 'X';
  fclose(fp);

  for (plot(); anyAlive(); plot())
    {
    printf("MORE (Y/N)? ");
    k = key(stdin);
    if (k == EOF || tolower(k) == 'n') return (0);
    while (k != '\n' && k != EOF) k = getchar();
    for (x = 0; x < XS; x++)
      for (y = 0; y < YS; y++)
        scratch[x][y] = crowd(x, y) == 3 || (crowd(x, y) == 2 && universe[x][y]);
    if (isStill()) { printf("NO CHANGE\n"); return (0); }
    for (x = 0; x < XS; x++)
      for (y = 0; y < YS; y++) universe[x][y] = scratch[x][y];
    epoch++;
    }
  printf("UNIVERSE IS EMPTY\n");
  return (0);
  }
