/*
 * Conway's Game of Life.
 * Loads a pattern and lets you step through it.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The size of the world. */
#define ROWS 25
#define COLS 75

/* The rules, as numbers of live neighbours. Change them and watch! */
#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

struct game {
  char cells[ROWS + 2][COLS + 2];
  int age;
};

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Is this position on the board? */
bool in_bounds(int r, int c)
{
  return r > 0 && r < ROWS && c > 0 && c < COLS;
}

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
  int hits = 0;

  for (int r = row - 1; r <= row + 1; r++) {
    for (int c = col - 1; c <= col + 1; c++) {
      if (!in_bounds(r, c)) continue;
      if (r == row && c == col) continue;
      if (world[r][c] == ALIVE) hits++;
    }
  }
  return hits;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
  for (int c = 1; c <= COLS; c++) {
    for (int r = 1; r <= ROWS; r++) {
      int hits = count_neighbors(current, r, c);
      bool was_alive = current[r][c] == ALIVE;

      if (was_alive && hits >= SURVIVE_MIN && hits <= SURVIVE_MAX) {
        next[r][c] = ALIVE;
      } else if (!was_alive && hits == BIRTH) {
        next[r][c] = ALIVE;
      } else {
        next[r][c] = DEAD;
      }
    }
  }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
  bool seen = false;

  for (int r = 1; r <= ROWS && !seen; r++) {
    for (int c = 1; c <= COLS && !seen; c++) {
      seen = world[r][c] == ALIVE;
    }
  }
  return !seen;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
  char buffer[2 * COLS];
  int r = 0;
  FILE *fin = fopen(name, "r");

  if (!fin) return false;
  memset(world, DEAD, (ROWS + 2) * (COLS + 2));
  while (fgets(buffer, sizeof(buffer), fin) && ++r <= ROWS) {
    for (size_t c = 0; c < strlen(buffer) && c < COLS; c++) {
      if (buffer[c] == ALIVE) world[r][c + 1] = ALIVE;
    }
  }
  fclose(fin);
  return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
  printf("\033[2J\033[H");
  printf("Life - generation %d\n", generation);
  for (int r = 1; r <= ROWS; r++) {
    printf("[");
    for (int c = 1; c <= COLS; c++) {
      printf("%s", world[r][c] == ALIVE ? "█" : " ");
    }
    printf("]\n");
  }
}

/* Asks for a world and plays it. */
int main(void)
{
  struct game now, before;
  char cmd[100];

  do {
    printf("Pattern file: ");
    if (!fgets(cmd, sizeof(cmd), stdin)) return 1;
    cmd[strcspn(cmd, "\n")] = 0;
    if (load_world(cmd, now.cells)) break;
    printf("Hmm, %s would not open.\n", cmd);
  } while (true);

  now.age = 0;
  do {
    print_world(now.cells, now.age);
    if (is_empty(now.cells)) {
      printf("Nobody is left alive.\n");
      return 0;
    }
    printf("(y)es, step / (q)uit: ");
    if (!fgets(cmd, sizeof(cmd), stdin) || strcmp(cmd, "q\n") == 0) return 0;
    before = now;
    nextGeneration(before.cells, now.cells);
    now.age++;
  } while (memcmp(before.cells, now.cells, sizeof(now.cells)) != 0);

  printf("Still life.\n");
  return 0;
}
