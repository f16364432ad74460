#include <stdio.h>
#include <stdlib.h>

#define H 25
#define W 75

// get a cell, 0 outside the map
int get(int *map, int x, int y)
{
  if (x < 0 || x >= W || y < 0 || y >= H)
    return 0;
  return *(map + y * W + x);
}

int sum_neighbors(int *map, int x, int y)
{
  int nw = get(map, x - 1, y - 1);
  int n  = get(map, x, y - 1);
  int ne = get(map, x + 1, y - 1);
  int w  = get(map, x - 1, y);
  int e  = get(map, x + 1, y);
  int sw = get(map, x - 1, y + 1);
  int s  = get(map, x, y + 1);
  int se = get(map, x + 1, y - 1);
  return nw + n + ne + w + e + sw + s + se;
}

int map_empty(int *map)
{
  for (int *p = map; p < map + W * H; p++)
    if (*p)
      return 0;
  return 1;
}

// builds the following generation
int *step(int *map)
{
  int *fresh = (int *)malloc(sizeof(int) * W * H);
  for (int y = 0; y < H; y++) {
    for (int x = 0; x < W; x++) {
      int k = sum_neighbors(map, x, y);
      fresh[y * W + x] = (k == 3) || (k == 2 && get(map, x, y));
    }
  }
  return fresh;
}

void print_map(int *map, int gen)
{
  printf("gen: %d\n", gen);
  for (int y = 0; y < H; y++) {
    for (int x = 0; x < W; x++)
      printf("%c", get(map, x, y) ? '#' : '.');
    printf("\n");
  }
}

int main(int argc, char **argv)
{
  char str[256];
  printf("map file to use: ");
  scanf("%255s", str);
  FILE *fptr = fopen(str, "r");
  if (fptr == NULL) {
    printf("couldnt open %s\n", str);
    return 1;
  }

  int *map = (int *)malloc(sizeof(int) * W * H);
  for (int y = 0; y < H; y++) {
    fgets(str, 256, fptr);
    for (int x = 0; x < W; x++)
      map[y * W + x] = str[x] == 'X';
  }
  fclose(fptr);

  int gen = 0;
  while (1) {
    print_map(map, gen);
    if (map_empty(map)) {
      printf("map is empty, exiting\n");
      break;
    }
    printf("[n]ext [q]uit: ");
    if (scanf("%255s", str) != 1 || str[0] == 'q')
      break;

    int *fresh = step(map);
    if (fresh == map) {
      printf("map didnt change, exiting\n");
      break;
    }
    map = fresh;
    gen++;
  }
  free(map);
  return 0;
}
