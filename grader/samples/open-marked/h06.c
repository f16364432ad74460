#include <stdio.h>
#include <string.h>
#include <ctype.h>

#define NUM_ROWS 25
#define NUM_COLS 75
#define LIVE 'X'
#define DEAD '.'

typedef char Row[NUM_COLS + 1];

/* Counts the live cells touching (row, col). */
int CountLiveNeighbours(Row world[], int row, int col)
{
   int top    = (row == 0) ? 0 : row - 1;
   int bottom = (row == NUM_ROWS - 1) ? row : row + 1;
   int left   = (col == 0) ? 0 : col - 1;
   int right  = (col == NUM_COLS - 1) ? col : col + 1;
   int count = 0;
   int i, j;

   for (i = top; i <= bottom; ++i) {
      for (j = left; j <= right; ++j) {
         if ((i != row || j != col) && world[i][j] == LIVE) {
            ++count;
         }
      }
   }
   return count;
}

/* 1 if nobody is alive, otherwise 0. */
int IsWorldEmpty(Row world[])
{
   int i;
   for (i = 0; i < NUM_ROWS; ++i) {
      if (strchr(world[i], LIVE) != NULL) {
         return 0;
      }
   }
   return 1;
}

void PrintWorld(Row world[], int genNum)
{
   int i;
   printf("\nGeneration %d:\n\n", genNum);
   for (i = 0; i < NUM_ROWS; ++i) {
      puts(world[i]);
   }
   printf("\n");
}

int main(void)
{
   Row currWorld[NUM_ROWS];
   Row nextWorld[NUM_ROWS];
   char userFile[256];
   char userReply[32];
   FILE* inFile = NULL;
   int genNum = 0;
   int i, j, n, matchingRows;

   while (inFile == NULL) {
      printf("Enter a file name: ");
      if (scanf("%255s", userFile) != 1) {
         return 1;
      }
      inFile = fopen(userFile, "r");
      if (inFile == NULL) {
         printf("That file did not open. Try again.\n");
      }
   }
   for (i = 0; i < NUM_ROWS; ++i) {
      fscanf(inFile, "%75s", currWorld[i]);
   }
   fclose(inFile);

   PrintWorld(currWorld, genNum);

   while (!IsWorldEmpty(currWorld)) {
      do {
         printf("Show the next generation (Y/N)? ");
         if (scanf("%31s", userReply) != 1) {
            return 0;
         }
         userReply[0] = toupper(userReply[0]);
      } while (userReply[0] != 'Y' && userReply[0] != 'N');

      if (userReply[0] == 'N') {
         return 0;
      }

      for (i = 0; i < NUM_ROWS; ++i) {
         for (j = 0; j < NUM_COLS; ++j) {
            n = CountLiveNeighbours(currWorld, i, j);
            if (currWorld[i][j] == LIVE) {
               nextWorld[i][j] = (n == 2 || n == 3) ? LIVE : DEAD;
            }
            else {
               nextWorld[i][j] = (n == 3) ? LIVE : DEAD;
            }
         }
         nextWorld[i][NUM_COLS] = '\0';
      }

      matchingRows = 0;
      for (i = 0; i < NUM_ROWS; ++i) {
         if (strcmp(currWorld[i], nextWorld[i]) == 0) {
            ++matchingRows;
         }
         strcpy(currWorld[i], nextWorld[i]);
      }

      PrintWorld(currWorld, ++genNum);

      if (matchingRows == NUM_ROWS) {
         printf("Generations %d and %d are identical.\n", genNum - 1, genNum);
         return 0;
      }
   }

   printf("No live cells remain: the world is empty.\n");
   return 0;
}
