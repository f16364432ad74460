/*
 * Conway's Game of Life.
 *
 * Reads a world from a .dat file and shows one generation after another, until
 * the user quits, everything has died, or nothing changes any more.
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

/*
 * Cells are [1..ROWS][1..COLS]. Rows 0 and ROWS + 1 and columns 0 and COLS + 1
 * are the border. It is always DEAD, so every cell has eight neighbours.
 */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
   int nbrs = 0, m, n;
   for (m = -1; m < 2; m++)
      for (n = -1; n < 2; n++)
         if (m || n)
            nbrs += (world[row+m][col+n] == ALIVE);
   return (nbrs);
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
   int m, n, nbrs;
   for (m = 1; m <= ROWS; m++)
      for (n = 1; n <= COLS; n++) {
         nbrs = count_neighbors(current, m, n);
         if ((nbrs == 3) || ((nbrs == 2) && (current[m][n] == ALIVE)))
            next[m][n] = ALIVE;
         else
            next[m][n] = DEAD;
      }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
   int m, n;
   for (m = 1; m <= ROWS; m++)
      for (n = 1; n <= COLS; n++)
         if (world[m][n] == ALIVE)
            return (false);
   return (true);
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
   int m, n;
   FILE *inp;
   inp = fopen(name, "r");
   if (inp == NULL)
      return (false);
   for (m = 1; m <= ROWS; m++) {
      for (n = 1; n <= COLS; n++)
         fscanf(inp, "%c", &world[m][n]);
      fscanf(inp, "\n");
   }
   fclose(inp);
   return (true);
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
   int m, n;
   printf("\nGeneration %d\n", generation);
   for (m = 1; m <= ROWS; m++) {
      for (n = 1; n < COLS; n++)
         printf("%c", world[m][n]);
      printf("\n");
   }
}

/* Asks the user if they want to see another generation. */
bool keep_going(void)
{
   char c;
   printf("Enter y to continue or q to quit> ");
   if (scanf(" %c", &c) != 1)
      return (false);
   if (c != 'q' || c != 'Q')
      return (true);
   return (false);
}

/* Asks for a world and plays it. */
int main(void)
{
   char cur[ROWS+2][COLS+2], old[ROWS+2][COLS+2];
   char fn[81];
   int g = 0, done = 0;

   memset(cur, DEAD, sizeof cur);
   memset(old, DEAD, sizeof old);
   printf("Enter file name> ");
   scanf("%80s", fn);
   if (!load_world(fn, cur)) {
      printf("Cannot open %s for input\n", fn);
      return (1);
   }
   while (!done) {
      print_world(cur, g);
      if (is_empty(cur)) {
         printf("The world is empty.\n");
         done = 1;
      } else if (!memcmp(cur, old, sizeof cur)) {
         done = 1;
      } else if (keep_going()) {
         memcpy(old, cur, sizeof cur);
         nextGeneration(old, cur);
         g++;
      } else {
         done = 1;
      }
   }
   return (0);
}
