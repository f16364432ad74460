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
  int n = 0;
  for (int i = row - 1; i <= row + 1; i++)
    for (int j = col - 1; j <= col + 1; j++)
      if ((i != row || j != col) && world[i][j] == ALIVE)
        n++;
  return n;
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
  for (int r = 1; r <= ROWS; r++) {
    for (int c = 1; c <= COLS; c++) {
      int n = count_neighbors(current, r, c);
      next[r][c] =
          (n == 3 || (n == 2 && current[r][c] == ALIVE)) ? ALIVE : DEAD;
    }
  }
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2]) {
  for (int r = 1; r <= ROWS; r++)
    for (int c = 1; c <= COLS; c++)
      if (world[r][c] == ALIVE)
        return false;
  return true;
}

// load the starting world
bool load(const char *name, char w[ROWS + 2][COLS + 2]) {
  FILE *fp = fopen(name, "r");
  if (fp == NULL) {
    printf("Could not open %s\n", name);
    return false;
  }
  char text[4096];
  size_t size = fread(text, 1, sizeof text - 1, fp);
  text[size] = 0;
  char *p = strtok(text, "\r\n");
  for (int r = 1; p && r <= ROWS; r++) {
    memcpy(w[r] + 1, p, COLS);
    p = strtok(NULL, "\r\n");
  }
  fclose(fp);
  return true;
}

// draw one generation
void show(char w[ROWS + 2][COLS + 2], int gen) {
  printf("Round %d\n", gen);
  for (int r = 1; r <= ROWS; r++) {
    for (int c = 1; c <= COLS; c++)
      printf("+-");
    puts("+");
    for (int c = 1; c <= COLS; c++)
      printf("|%c", w[r][c] == ALIVE ? 'O' : ' ');
    puts("|");
  }
  for (int c = 1; c <= COLS; c++)
    printf("+-");
  puts("+");
}

// run the game
int main(void) {
  char name[100];
  printf("Enter the data file: ");
  if (!fgets(name, sizeof name, stdin))
    return 1;
  name[strcspn(name, "\n")] = 0;
  char now[ROWS + 2][COLS + 2];
  char old[ROWS + 2][COLS + 2];
  memset(now, DEAD, sizeof now);
  memset(old, DEAD, sizeof old);
  if (!load(name, now))
    return 1;
  for (int gen = 0;; gen++) {
    show(now, gen);
    if (is_empty(now)) {
      puts("Everyone died.");
      break;
    }
    if (memcmp(now, old, sizeof now) == 0) {
      puts("Nothing moves.");
      break;
    }
    char *line = NULL;
    size_t cap = 0;
    printf("continue: ");
    bool stop = getline(&line, &cap, stdin) < 0 || *line == 'q';
    free(line);
    if (stop)
      break;
    memcpy(old, now, sizeof now);
    nextGeneration(old, now);
  }
  return 0;
}
