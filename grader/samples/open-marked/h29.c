#include <stdio.h>

#define ROWS 25
#define COLS 75

int findNeighbours (int cells[ROWS][COLS], int row, int column) {
  int neighbours = 0;
  int startRow = row - 1, endRow = row + 1;
  int startCol = column - 1, endCol = column + 1;

  // stay on the board
  if (startRow < 0) startRow = 0;
  if (startCol < 0) startCol = 0;
  if (endRow >= ROWS) endRow = ROWS - 1;
  if (endCol >= COLS) endCol = COLS - 1;

  for (int i = startRow; i <= endRow; i++) {
    for (int j = startCol; j <= endCol; j++) {
      neighbours += cells[i][j];
    }
  }
  neighbours -= cells[row][column];
  return neighbours;
}

int main () {
  int cells[ROWS][COLS];
  int newCells[ROWS][COLS] = {0};
  char fileName[160];
  char letter, decision;
  int generation = 1;

  printf ("Enter a file name (ending in .dat): ");
  scanf ("%s", fileName);
  FILE *worldFile = fopen (fileName, "r");
  if (!worldFile) {
    printf ("Error: file not opened\n");
    return 1;
  }
  for (int i = 0; i < ROWS; i++) {
    for (int j = 0; j < COLS; j++) {
      fscanf (worldFile, " %c", &letter);
      cells[i][j] = letter == 'X' ? 1 : 0;
    }
  }
  fclose (worldFile);

  while (1) {
    // print it out
    int living = 0;
    printf ("\nGeneration %d\n", generation);
    for (int i = 0; i < ROWS; i++) {
      for (int j = 0; j < COLS; j++) {
        if (cells[i][j]) {
          printf ("+");
          living++;
        } else {
          printf (".");
        }
      }
      printf ("\n");
    }
    if (living == 0) {
      printf ("Your world is empty!\n");
      break;
    }

    printf ("Would you like to keep going? Enter y or n: ");
    scanf (" %c", &decision);
    if (decision == 'n') break;

    // births and deaths
    for (int i = 0; i < ROWS; i++) {
      for (int j = 0; j < COLS; j++) {
        int neighbours = findNeighbours (cells, i, j);
        if (cells[i][j] == 1 && (neighbours < 2 || neighbours > 3)) {
          newCells[i][j] = 0;
        } else if (cells[i][j] == 0 && neighbours == 3) {
          newCells[i][j] = 1;
        }
      }
    }

    int updated = 0;
    for (int i = 0; i < ROWS; i++) {
      for (int j = 0; j < COLS; j++) {
        if (cells[i][j] != newCells[i][j]) updated = 1;
        cells[i][j] = newCells[i][j];
      }
    }
    if (!updated) {
      printf ("Your world is stable!\n");
      break;
    }
    generation++;
  }
  return 0;
}
