#include <stdio.h>
#include <string.h>

#define rows 25
#define columns 75

int aliveAround(char map[rows][columns], int y, int x) {
  int alive = 0;
  for (int i = -1; i < 2; i++) {
    for (int k = -1; k < 2; k++) {
      int newY = y + i;
      int newX = x + k;
      if (newY > 0 && newY < rows && newX > 0 && newX < columns) {
        if (map[newY][newX] == 'X' && (i != 0 || k != 0)) {
          alive += 1;
        }
      }
    }
  }
  return alive;
}

int mapIsEmpty(char map[rows][columns]) {
  for (int y = 0; y < rows; y++) {
    for (int x = 0; x < columns; x++) {
      if (map[y][x] != '.') {
        return 0;
      }
    }
  }
  return 1;
}

void drawMap(char map[rows][columns], int round) {
  printf("----- Round %d -----\n", round);
  for (int y = 0; y < rows; y++) {
    printf("%.75s\n", map[y]);
  }
}

int main(void) {
  char map[rows][columns];
  char newMap[rows][columns];
  char text[100];
  int round = 0;

  printf("File name please: ");
  scanf("%s", text);
  FILE *myFile = fopen(text, "r");
  if (!myFile) {
    printf("That's not a file.\n");
    return -1;
  }
  for (int y = 0; y < rows; y++) {
    fgets(text, 100, myFile);
    for (int x = 0; x < columns; x++) {
      map[y][x] = text[x];
    }
  }
  fclose(myFile);

  drawMap(map, round);

  while (mapIsEmpty(map) == 0) {
    printf("Keep going? Type yes or no: ");
    scanf("%s", text);
    if (strcmp(text, "no") == 0) {
      return 0;
    }

    int differences = 0;
    for (int y = 0; y < rows; y++) {
      for (int x = 0; x < columns; x++) {
        int alive = aliveAround(map, y, x);
        if (alive < 2) {
          newMap[y][x] = '.'; // lonely
        } else if (alive > 3) {
          newMap[y][x] = '.'; // crowded
        } else if (alive == 3) {
          newMap[y][x] = 'X';
        } else {
          newMap[y][x] = map[y][x];
        }
        if (newMap[y][x] != map[y][x]) {
          differences += 1;
        }
      }
    }
    memcpy(map, newMap, rows * columns);
    round += 1;
    drawMap(map, round);
    if (differences == 0) {
      return 0;
    }
  }

  return 0;
}
