/*
 * Game of Life. The two worlds are on the heap, and I swap the pointers.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define ROWS 25
#define COLS 75

#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

#define WORLD_BYTES ((ROWS + 2) * (COLS + 2))

typedef char Row[COLS + 2];

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Live cells among three in a row. */
int three(const char *p)
{
  return (p[0] == ALIVE) + (p[1] == ALIVE) + (p[2] == ALIVE);
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
  int block = 0;
  for (int i = -1; i <= 1; i++) block += three(&world[row + i][col - 1]);
  return world[row][col] == ALIVE ? block - 1 : block;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
  for (int j = 1; j <= COLS; j++) {
    for (int i = 1; i <= ROWS; i++) {
      int adj = count_neighbors(current, i, j);
      next[i][j] = current[i][j];
      if (adj < SURVIVE_MIN || adj > SURVIVE_MAX) next[i][j] = DEAD;
      if (adj == BIRTH) next[i][j] = ALIVE;
    }
  }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
  for (int i = 0; i < ROWS + 2; i++)
    for (int j = 0; j < COLS + 2; j++)
      if (world[i][j] == ALIVE) return false;
  return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
  char whole[ROWS * (COLS + 2) + 1];
  FILE *f = fopen(name, "r");
  if (f == NULL) return false;
  size_t len = fread(whole, 1, sizeof(whole) - 1, f);
  fclose(f);
  whole[len] = '\0';

  char *piece = strtok(whole, "\r\n");
  for (int i = 1; i <= ROWS && piece != NULL; i++) {
    for (int j = 0; j < COLS && piece[j] != '\0'; j++) world[i][j + 1] = piece[j];
    piece = strtok(NULL, "\r\n");
  }
  return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
  printf("generation %3d\n", generation);
  for (int i = 1; i <= ROWS; i++) printf("  %.75s\n", world[i] + 1);
  printf("\n");
}

/* The game loop. */
void run(Row *front, Row *back)
{
  int tick = 0;
  char cmd[8];
  print_world(front, tick);
  while (!is_empty(front)) {
    if (tick != 0 && memcmp(front, back, WORLD_BYTES) == 0) return;
    printf("more? [y/q] ");
    if (scanf("%7s", cmd) != 1 || strcmp(cmd, "y") != 0) return;
    nextGeneration(front, back);
    Row *tmp = front;
    front = back;
    back = tmp;
    print_world(front, ++tick);
  }
  printf("all dead after %d steps\n", tick);
}

/* Asks for a world and plays it. */
int main(void)
{
  char path[200] = "";
  Row *front = malloc(WORLD_BYTES);
  Row *back = malloc(WORLD_BYTES);

  if (front != NULL && back != NULL) {
    memset(front, DEAD, WORLD_BYTES);
    memset(back, DEAD, WORLD_BYTES);
    printf("path to world: ");
    if (scanf("%199s", path) == 1 && load_world(path, front)) run(front, back);
    else printf("could not read %s\n", path);
  }
  free(front);
  free(back);
  return 0;
}
