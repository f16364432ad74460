// Game of Life assignment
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

// counts the 3x3 square then takes the middle back out
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col) {
  int count = 0;
  for (int r = row-1; r <= row+1; r++) {
    for (int c = col-1; c <= col+1; c++) {
      if (world[r][c] == ALIVE) {
        count++;
      }
    }
  }
  if (world[row][col] == ALIVE) {
    count--;
  }
  return count;
}

// applies the rules
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]) {
  for (int r = 1; r < ROWS+1; r++) {
    for (int c = 1; c < COLS+1; c++) {
      int friends = count_neighbors(current, r, c);
      if (friends == 3) {
        next[r][c] = ALIVE;
      } else if (friends == 2) {
        next[r][c] = current[r][c];
      } else {
        next[r][c] = DEAD;
      }
    }
  }
}

bool is_empty(char world[ROWS + 2][COLS + 2]) {
  bool empty = true;
  for (int r = 1; r < ROWS+1; r++) {
    for (int c = 1; c < COLS+1; c++) {
      if (world[r][c] == ALIVE) {
        empty = false;
      }
    }
  }
  return empty;
}

bool load_world(const char name[], char world[ROWS + 2][COLS + 2]) {
  char line[128];
  FILE *in = fopen(name, "r");
  if (!in) {
    return false;
  }
  int r = 1;
  while (r <= ROWS && fgets(line, 128, in)) {
    for (int c = 0; c < COLS; c++) {
      world[r][c+1] = line[c];
    }
    r++;
  }
  fclose(in);
  return true;
}

void print_world(char world[ROWS + 2][COLS + 2], int generation) {
  printf("\n--- gen %d ---\n", generation);
  for (int r = 1; r < ROWS+1; r++) {
    for (int c = 1; c < COLS+1; c++) {
      putchar(world[r][c]);
    }
    putchar('\n');
  }
}

// copies from into to, and tells if anything was different
bool update(char to[ROWS + 2][COLS + 2], char from[ROWS + 2][COLS + 2]) {
  bool changed = false;
  for (int r = 1; r < ROWS+1; r++) {
    for (int c = 1; c < COLS+1; c++) {
      if (to[r][c] != from[r][c]) {
        changed = true;
      }
      to[r][c] = from[r][c];
    }
  }
  return changed;
}

int main(void) {
  char board[ROWS + 2][COLS + 2], temp[ROWS + 2][COLS + 2];
  char name[80];
  char key;
  int generation = 0;
  bool changed = true;

  for (int r = 0; r < ROWS+2; r++) {
    for (int c = 0; c < COLS+2; c++) {
      board[r][c] = DEAD;
      temp[r][c] = DEAD;
    }
  }

  printf("Which file? ");
  fgets(name, 80, stdin);
  name[strcspn(name, "\n")] = '\0';
  if (load_world(name, board) == false) {
    printf("Sorry, that file does not exist.\n");
    return 0;
  }

  while (true) {
    print_world(board, generation);
    if (is_empty(board)) {
      printf("Everyone died!\n");
      break;
    }
    if (!changed) {
      printf("Stable!\n");
      break;
    }
    printf("y for more, q to quit: ");
    scanf("%c", &key);
    if (key == 'q') {
      break;
    }
    nextGeneration(board, temp);
    changed = update(board, temp);
    generation++;
  }
  return 0;
}
