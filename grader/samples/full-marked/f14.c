/*
 * Conway's Game of Life.
 * Type y for another generation and q to leave.
 */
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

typedef char Grid[ROWS + 2][COLS + 2];

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
  int tally = 0;
  for (int i = 0; i < 3; i++)
    for (int j = 0; j < 3; j++)
    {
      if (i == 1 && j == 1) continue;
      if (world[row + i - 1][col + j - 1] == ALIVE) tally += 1;
    }
  return tally;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
  int counts[ROWS][COLS];

  // first count
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLS; j++)
      counts[i][j] = count_neighbors(current, i + 1, j + 1);

  // then decide
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLS; j++)
    {
      int least = current[i + 1][j + 1] == ALIVE ? SURVIVE_MIN : BIRTH;
      next[i + 1][j + 1] = (counts[i][j] >= least && counts[i][j] <= SURVIVE_MAX) ? ALIVE : DEAD;
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
  for (int i = 0; i < ROWS; i++)
    for (int j = 0; j < COLS; j++)
      if (world[i + 1][j + 1] == ALIVE) return false;
  return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], Grid world)
{
  char row_str[COLS + 1];
  FILE *handle = fopen(name, "r");
  if (handle == NULL) return false;

  for (int i = 0; i < ROWS; i++)
  {
    if (fscanf(handle, "%75s", row_str) == 1)
      strcpy(&world[i + 1][1], row_str);
    world[i + 1][COLS + 1] = DEAD;
  }
  fclose(handle);
  return true;
}

/* Prints the generation's number and the world. */
void print_world(Grid world, int generation)
{
  printf("Generation = %d\n", generation);
  for (int i = 0; i < ROWS; i++)
  {
    char out[COLS + 1];
    for (int j = 0; j < COLS; j++)
      out[j] = world[i + 1][j + 1] == ALIVE ? '@' : '.';
    out[COLS] = '\0';
    puts(out);
  }
}

/* Asks for a world and plays it. */
int main(void)
{
  Grid old_grid, new_grid;
  char file_name[256];
  char user_input[16];
  int gen_count = 0;

  memset(old_grid, DEAD, sizeof(Grid));
  memset(new_grid, DEAD, sizeof(Grid));

  printf("Starting file: ");
  fgets(file_name, sizeof(file_name), stdin);
  char *newline = strchr(file_name, '\n');
  if (newline) *newline = '\0';

  if (!load_world(file_name, old_grid))
  {
    printf("Bad file name, exiting.\n");
    return 1;
  }
  print_world(old_grid, 0);

  bool done = false;
  while (!done)
  {
    printf("Step? (y/q) ");
    if (!fgets(user_input, sizeof(user_input), stdin) || user_input[0] == 'q') break;

    nextGeneration(old_grid, new_grid);
    gen_count++;
    print_world(new_grid, gen_count);

    if (is_empty(new_grid))
    {
      printf("The grid is empty.\n");
      done = true;
    }
    else if (memcmp(old_grid, new_grid, sizeof(Grid)) == 0)
    {
      printf("The grid did not change.\n");
      done = true;
    }
    memcpy(old_grid, new_grid, sizeof(Grid));
  }
  return 0;
}
