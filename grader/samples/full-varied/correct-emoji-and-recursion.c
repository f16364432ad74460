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
  int sum = 0;
  for (int d = -1; d < 2; d++) {
    sum += world[row - 1][col + d] == ALIVE;
    sum += world[row + 1][col + d] == ALIVE;
  }
  return sum + (world[row][col - 1] == ALIVE) + (world[row][col + 1] == ALIVE);
}

// apply the rules once
void nextGeneration(char current[ROWS + 2][COLS + 2],
                    char next[ROWS + 2][COLS + 2]) {
  for (int r = 1; r <= ROWS; r++) {
    for (int c = 1; c <= COLS; c++) {
      switch (count_neighbors(current, r, c)) {
      case 2:
        next[r][c] = current[r][c];
        break;
      case 3:
        next[r][c] = ALIVE;
        break;
      default:
        next[r][c] = DEAD;
      }
    }
  }
}

// is everything dead?
bool is_empty(char world[ROWS + 2][COLS + 2]) {
  for (int r = 1; r <= ROWS; r++) {
    if (memchr(&world[r][1], ALIVE, COLS))
      return false;
  }
  return true;
}

// readGrid the starting world
bool readGrid(const char *name, char w[ROWS + 2][COLS + 2]) {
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
void drawGrid(char w[ROWS + 2][COLS + 2], int gen) {
  printf("Day %03d\n", gen);
  for (int r = 1; r <= ROWS; r++) {
    for (int c = 1; c <= COLS; c++)
      fputs(w[r][c] == ALIVE ? "🟩" : "⬛", stdout);
    puts("");
  }
}

// play from here on
void play(char now[ROWS + 2][COLS + 2], int gen) {
  char later[ROWS + 2][COLS + 2];
  char reply[16];
  drawGrid(now, gen);
  if (is_empty(now)) {
    puts("💀 extinct");
    return;
  }
  printf("y/q> ");
  if (!fgets(reply, sizeof reply, stdin) || reply[0] == 'q')
    return;
  memset(later, DEAD, sizeof later);
  nextGeneration(now, later);
  if (memcmp(now, later, sizeof later) != 0)
    play(later, gen + 1);
}

// run the game
int main(void) {
  char name[100];
  printf("Enter the data file: ");
  if (!fgets(name, sizeof name, stdin))
    return 1;
  name[strcspn(name, "\n")] = 0;
  char now[ROWS + 2][COLS + 2];
  memset(now, DEAD, sizeof now);
  if (!readGrid(name, now))
    return 1;
  play(now, 0);
  return 0;
}
