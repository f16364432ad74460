/* Game of Life assignment */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define ROWS 25
#define COLS 75
#define ALIVE 'X'
#define DEAD '.'

// live cells around one cell
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
  int total = 0;
  for (int k = 0; k < 9; k++) {
    if (k == 4)
      continue;
    total += world[row + k / 3 - 1][col + k % 3 - 1] == ALIVE;
  }
  return total;
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
  for (int c = 1; c <= COLS; c++) {
    for (int r = 1; r <= ROWS; r++) {
      int n = count_neighbors(current, r, c);
      next[r][c] = DEAD;
      if (n == 3)
        next[r][c] = ALIVE;
      if (n == 2)
        next[r][c] = current[r][c];
    }
  }
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2]) {
  int living = 0;
  for (int r = 1; r <= ROWS; r++) {
    for (int c = 1; c <= COLS; c++) {
      living += world[r][c] == ALIVE;
    }
  }
  return !living;
}

// load the starting world
bool load(const char *name, char w[ROWS + 2][COLS + 2]) {
  FILE *fp = fopen(name, "r");
  if (fp == NULL) {
    printf("Could not open %s\n", name);
    return false;
  }
  char line[128];
  for (int r = 1; r <= ROWS && fgets(line, sizeof line, fp); r++)
    memcpy(&w[r][1], line, COLS);
  fclose(fp);
  return true;
}

// draw one generation
void show(char w[ROWS + 2][COLS + 2], int gen) {
  printf("=== Step %d ===\n", gen);
  for (int r = 1; r <= ROWS; r++) {
    for (int c = 1; c <= COLS; c++) {
      putchar(w[r][c]);
      if (c % 5 == 0)
        putchar(' ');
    }
    puts(r % 5 == 0 ? "\n" : "");
  }
}

// one generation and the one before
struct node {
  char cells[ROWS + 2][COLS + 2];
  struct node *before;
};

// add a blank world
struct node *push(struct node *top) {
  struct node *made = malloc(sizeof *made);
  memset(made->cells, DEAD, sizeof made->cells);
  made->before = top;
  return made;
}

// run the game
int main(void) {
  char name[100];
  printf("File? ");
  if (scanf("%99s", name) != 1)
    return 1;
  struct node *top = push(NULL);
  bool ok = load(name, top->cells);
  for (int gen = 0; ok; gen++) {
    show(top->cells, gen);
    if (is_empty(top->cells)) {
      puts("No life.");
      break;
    }
    if (top->before &&
        !memcmp(top->cells, top->before->cells, sizeof top->cells))
      break;
    char key = 0;
    printf("More? (y/q) ");
    scanf(" %c", &key);
    if (key == 'q')
      break;
    top = push(top);
    nextGeneration(top->before->cells, top->cells);
  }
  while (top) {
    struct node *gone = top;
    top = top->before;
    free(gone);
  }
  return 0;
}
