/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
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
#define BUF 120

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
   int nb = 0;
   for (int i = row - 1; i < row + 2; ++i)
      for (int j = col - 1; j < col + 2; ++j)
         if (!(i == row && j == col) && world[i][j] == ALIVE)
            ++nb;
   return nb;
}

/* What one cell turns into. */
char fate(char cell, int nb)
{
   if (cell == ALIVE)
      return (nb == SURVIVE_MIN || nb == SURVIVE_MAX) ? ALIVE : DEAD;
   return nb == BIRTH ? ALIVE : DEAD;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
   memset(next, DEAD, (ROWS + 2) * (COLS + 2));
   for (int i = 1; i <= ROWS; ++i)
      for (int j = 1; j < COLS; ++j)
         next[i][j] = fate(current[i][j], count_neighbors(current, i, j));
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
   for (int i = 1; i <= ROWS; ++i)
      for (int j = 1; j <= COLS; ++j)
         if (world[i][j] == ALIVE)
            return false;
   return true;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
   char buf[BUF];
   int i = 1;
   FILE *stream = fopen(name, "r");
   if (!stream)
      return false;

   memset(world, DEAD, (ROWS + 2) * (COLS + 2));
   fgets(buf, BUF, stream);
   while (!feof(stream) && i <= ROWS) {
      strncpy(world[i] + 1, buf, COLS);
      ++i;
      fgets(buf, BUF, stream);
   }
   fclose(stream);
   return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
   printf("[ Generation %d ]\n", generation);
   for (int i = 1; i <= ROWS; ++i) {
      fwrite(world[i] + 1, 1, COLS, stdout);
      puts("");
   }
}

/* Runs the game on a loaded world. */
void play(char cur[ROWS + 2][COLS + 2])
{
   char nxt[ROWS + 2][COLS + 2];
   char cmd[BUF];
   bool frozen = false;

   for (int t = 0; ; ++t) {
      print_world(cur, t);
      if (is_empty(cur)) {
         puts("Extinct: there are no live cells.");
         return;
      }
      if (frozen) {
         puts("Still life reached.");
         return;
      }
      printf("(y) next, (q) quit > ");
      if (!fgets(cmd, BUF, stdin) || *cmd == 'q')
         return;
      nextGeneration(cur, nxt);
      frozen = !memcmp(cur, nxt, sizeof nxt);
      memcpy(cur, nxt, sizeof nxt);
   }
}

/* Asks for a world and plays it. */
int main(void)
{
   char start[ROWS + 2][COLS + 2];
   char name[BUF] = "";

   printf("file > ");
   fgets(name, BUF, stdin);
   name[strcspn(name, "\n")] = 0;
   if (load_world(name, start))
      play(start);
   else
      printf("cannot open '%s'\n", name);
   return 0;
}
