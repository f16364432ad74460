/*****************************************
 *  LIFE
 *  Reads a world and plays it with a menu
 *****************************************/
#include <stdio.h>
#include <ctype.h>

#define LINES 25
#define LENGTH 75

typedef enum { DEAD, LIVE } State;

int Neighbors(State map[LINES][LENGTH], int line, int pos)
{
   int top = line == 0 ? 0 : line - 1;
   int bottom = line == LINES - 1 ? line : line + 1;
   int left = pos == 0 ? 0 : pos - 1;
   int right = pos == LENGTH - 1 ? pos : pos + 1;
   int i, j, found = 0;

   for (i = top; i <= bottom; i++)
      for (j = left; j <= right; j++)
         if (map[i][j] == LIVE && !(i == line && j == pos))
            found++;
   return found;
}

int Population(State map[LINES][LENGTH])
{
   int i, j, pop = 0;
   for (i = 0; i < LINES; i++)
      for (j = 0; j < LENGTH; j++)
         if (map[i][j] == LIVE)
            pop++;
   return pop;
}

int Empty(State map[LINES][LENGTH])
{
   return Population(map) == 0;
}

void WriteMap(State map[LINES][LENGTH], int gen)
{
   int i, j;
   printf("\nPopulation: %d    Generation: %d\n", Population(map), gen);
   for (i = 0; i < LINES; i++)
   {
      printf("%2d ", i + 1);
      for (j = 0; j < LENGTH; j++)
         putchar(map[i][j] == LIVE ? '@' : '.');
      putchar('\n');
   }
}

/* First count for every cell, then change them. Returns 1 on any change. */
int Step(State map[LINES][LENGTH])
{
   int counts[LINES][LENGTH];
   int i, j, change = 0;

   for (i = 0; i < LINES; i++)
      for (j = 0; j < LENGTH; j++)
         counts[i][j] = Neighbors(map, i, j);
   for (i = 0; i < LINES; i++)
      for (j = 0; j < LENGTH; j++)
      {
         State before = map[i][j];
         if (counts[i][j] == 3)
            map[i][j] = LIVE;
         else if (counts[i][j] != 2)
            map[i][j] = DEAD;
         if (before != map[i][j])
            change = 1;
      }
   return change;
}

/* Keeps asking until it gets C or Q */
int UserSaysGo(void)
{
   char reply[80];
   while (1)
   {
      printf("(C)ontinue or (Q)uit? ");
      if (scanf("%79s", reply) != 1)
         return 0;
      if (toupper(reply[0]) == 'C')
         return 1;
      if (toupper(reply[0]) == 'Q')
         return 0;
      printf("That is not a choice.\n");
   }
}

int main(void)
{
   State map[LINES][LENGTH];
   char name[FILENAME_MAX];
   FILE *source = NULL;
   int i, j, gen = 0;

   while (source == NULL)
   {
      printf("Name of the world file: ");
      if (scanf("%s", name) != 1)
         return 1;
      source = fopen(name, "r");
      if (source == NULL)
         printf("Cannot find it, try again.\n");
   }
   for (i = 0; i < LINES; i++)
      for (j = 0; j < LENGTH; j++)
      {
         int ch;
         do
            ch = fgetc(source);
         while (isspace(ch));
         map[i][j] = ch == 'X' ? LIVE : DEAD;
      }
   fclose(source);

   WriteMap(map, gen);
   while (!Empty(map) && UserSaysGo())
   {
      if (!Step(map))
      {
         printf("The colony is stable.\n");
         break;
      }
      WriteMap(map, ++gen);
   }
   if (Empty(map))
      printf("The colony has died out: the world is empty.\n");
   return 0;
}
