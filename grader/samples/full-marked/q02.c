// Game of Life - programming assignment
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75

#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

// adds up the 3x3 square and takes the middle back out
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
  int sum = 0;
  for (int y = row - 1; y < row + 2; y++)
    for (int x = col - 1; x < col + 2; x++)
      sum += world[y][x] == ALIVE;
  if (world[row][col] == ALIVE)
    sum--;
  return sum;
}

// kills everything, border too
void wipe(char world[ROWS + 2][COLS + 2]) {
  for (int y = 0; y < ROWS + 2; y++)
    for (int x = 0; x < COLS + 2; x++)
      world[y][x] = DEAD;
}

void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]) {
  wipe(next);
  for (int y = 1; y < ROWS + 1; y++) {
    for (int x = 1; x < COLS + 1; x++) {
      int friends = count_neighbors(current, y, x);
      if (friends == BIRTH || (friends == SURVIVE_MIN && current[y][x] == ALIVE))
        next[y][x] = ALIVE;
    }
  }
}

int population(char world[ROWS + 2][COLS + 2]) {
  int pop = 0;
  for (int y = 1; y < ROWS + 1; y++)
    for (int x = 1; x < COLS + 1; x++)
      if (world[y][x] == ALIVE)
        pop++;
  return pop;
}

bool is_empty(char world[ROWS + 2][COLS + 2]) {
  return population(world) == 0;
}

// the space in " %c" skips the line endings
bool load_world(const char name[], char world[ROWS + 2][COLS + 2]) {
  FILE *data = fopen(name, "r");
  if (!data)
    return false;
  wipe(world);
  for (int y = 1; y < ROWS + 1; y++)
    for (int x = 1; x < COLS + 1; x++)
      fscanf(data, " %c", &world[y][x]);
  fclose(data);
  return true;
}

void rule(void) {
  putchar('+');
  for (int x = 0; x < COLS; x++)
    putchar('-');
  puts("+");
}

void print_world(char world[ROWS + 2][COLS + 2], int generation) {
  printf("\ngen %d (%d alive)\n", generation, population(world));
  rule();
  for (int y = 1; y < ROWS + 1; y++) {
    putchar('|');
    for (int x = 1; x < COLS + 1; x++)
      putchar(world[y][x] == ALIVE ? 'o' : ' ');
    puts("|");
  }
  rule();
}

// copies from into to, and tells if anything was different
bool take_over(char to[ROWS + 2][COLS + 2], char from[ROWS + 2][COLS + 2]) {
  bool changed = false;
  for (int y = 1; y < ROWS + 1; y++) {
    for (int x = 1; x < COLS + 1; x++) {
      if (to[y][x] != from[y][x])
        changed = true;
      to[y][x] = from[y][x];
    }
  }
  return changed;
}

int main(void) {
  char grid[ROWS + 2][COLS + 2], scratch[ROWS + 2][COLS + 2];
  char path[100];
  char key;
  int gen = 0;

  printf("which file? ");
  if (scanf("%99s", path) != 1)
    return 1;
  while (!load_world(path, grid)) {
    printf("can't open that one, try again: ");
    if (scanf("%99s", path) != 1)
      return 1;
  }

  print_world(grid, gen);
  while (!is_empty(grid)) {
    printf("y = next, q = quit > ");
    if (scanf(" %c", &key) != 1 || key == 'q')
      return 0;
    nextGeneration(grid, scratch);
    if (!take_over(grid, scratch)) {
      puts("nothing moves any more");
      return 0;
    }
    print_world(grid, ++gen);
  }
  puts("everything is dead");
  return 0;
}
