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

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
   int neighbors = 0;
   int r = row - 1;
   while (r <= row + 1)
   {
      int c = col - 1;
      while (c <= col + 1)
      {
         if (!(r == row && c == col) && world[r][c] == ALIVE)
            neighbors += 1;
         c++;
      }
      r++;
   }
   return neighbors;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
   int r, c;
   for (r = 1; r <= ROWS; r++)
   {
      for (c = 1; c <= COLS; c++)
      {
         int neighbors = count_neighbors(current, r, c);
         if (neighbors < SURVIVE_MIN)
            next[r][c] = DEAD;            /* lonely */
         else if (neighbors > SURVIVE_MAX)
            next[r][c] = DEAD;            /* crowded */
         else if (neighbors == BIRTH)
            next[r][c] = ALIVE;
         else
            next[r][c] = current[r][c];
      }
   }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
   int r, c, deadCells = 0;
   for (r = 1; r <= ROWS; r++)
      for (c = 1; c <= COLS; c++)
         if (world[r][c] != ALIVE)
            deadCells++;
   return deadCells == ROWS * COLS;
}

/* Makes the whole array dead. */
void init_world(char world[ROWS + 2][COLS + 2])
{
   int r, c;
   for (r = 0; r <= ROWS + 1; r++)
      for (c = 0; c <= COLS + 1; c++)
         world[r][c] = DEAD;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
   int r, c;
   FILE *infile;

   infile = fopen(name, "r");
   if (infile == NULL)
      return false;

   for (r = 1; r <= ROWS; r++)
   {
      for (c = 1; c <= COLS; c++)
      {
         if (fgetc(infile) == ALIVE)
            world[r][c] = ALIVE;
      }
      fgetc(infile);   /* end of the line */
   }
   fclose(infile);
   return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
   int r, c;
   printf("Generation #%d\n\n", generation);
   for (r = 0; r <= ROWS + 1; r++)
   {
      for (c = 0; c <= COLS + 1; c++)
         putchar(world[r][c]);
      putchar('\n');
   }
}

/* Gives the first letter of the line the user types. */
int get_letter(void)
{
   int letter = getchar();
   int rest = letter;
   while (rest != '\n' && rest != EOF)
      rest = getchar();
   return letter;
}

/* Asks for a world and plays it. */
int main(void)
{
   char present[ROWS + 2][COLS + 2], future[ROWS + 2][COLS + 2];
   char filename[128];
   int count = 0;

   init_world(present);
   init_world(future);
   printf("Data file? ");
   scanf("%127[^\n]", filename);
   getchar();
   if (!load_world(filename, present))
   {
      fprintf(stderr, "Cannot open %s for reading\n", filename);
      return 1;
   }

   print_world(present, 0);
   while (!is_empty(present))
   {
      nextGeneration(present, future);
      if (memcmp(present, future, sizeof present) == 0)
      {
         printf("This pattern will never change.\n");
         return 0;
      }
      printf("Another? (y = yes, q = quit) ");
      if (get_letter() != 'y')
         return 0;
      memcpy(present, future, sizeof present);
      count++;
      print_world(present, count);
   }
   printf("No life remains.\n");
   return 0;
}
