#include <stdio.h>
#include <stdbool.h>
#define R 25
#define C 75

int Neighbours (int I, int J, bool Grid[][C+2]);
bool Extinct (bool Grid[][C+2]);
void Display (int Gen, bool Grid[][C+2]);

int main ()
   {
   bool Grid[R+2][C+2] = {{false}}, New[R+2][C+2] = {{false}};
   bool Changed = true;
   char Name[128], Reply = 'C';
   int I, J, N, Gen = 0;
   FILE *Data;

   printf ("*** THE GAME OF LIFE ***\nINPUT FILE NAME: ");
   scanf ("%127s", Name);
   if ((Data = fopen (Name, "r")) == NULL)
      {
      printf ("FILE NOT FOUND\n");
      return 1;
      }
   for (I = 1; I <= R; I++)
      {
      for (J = 1; J <= C; J++)
         Grid[I][J] = (fgetc (Data) == 'X');
      fgetc (Data);                          /* end of line */
      }
   fclose (Data);
   Display (Gen, Grid);

   while (Reply == 'C' && Changed && !Extinct (Grid))
      {
      do
         {
         printf ("(C)ONTINUE OR (Q)UIT? ");
         if (scanf (" %c", &Reply) != 1)
            Reply = 'Q';
         }
      while (Reply != 'C' && Reply != 'Q');

      if (Reply == 'C')
         {
         for (I = 1; I <= R; I++)
            for (J = 1; J <= C; J++)
               {
               N = Neighbours (I, J, Grid);
               if (Grid[I][J])
                  New[I][J] = (N >= 2 && N <= 3);
               else
                  New[I][J] = (N == 3);
               }
         Changed = false;
         for (I = 1; I <= R; I++)
            for (J = 1; J <= C; J++)
               if (Grid[I][J] != New[I][J])
                  {
                  Grid[I][J] = New[I][J];
                  Changed = true;
                  }
         Display (++Gen, Grid);
         }
      }

   if (Extinct (Grid))
      printf ("THE COLONY IS EXTINCT.\n");
   else if (!Changed)
      printf ("THE COLONY IS STABLE.\n");
   printf ("END OF PROGRAM\n");
   return 0;
   }

int Neighbours (int I, int J, bool Grid[][C+2])
   {
   int A, B, Sum = 0;
   for (A = -1; A <= 1; A++)
      for (B = -1; B <= 1; B++)
         Sum += Grid[I+A][J+B];
   return Sum - Grid[I][J];
   }

bool Extinct (bool Grid[][C+2])
   {
   int I, J;
   bool None = true;
   for (I = 1; I <= R; I++)
      for (J = 1; J <= C; J++)
         if (Grid[I][J]) None = false;
   return None;
   }

void Display (int Gen, bool Grid[][C+2])
   {
   int I, J;
   printf ("\nGENERATION: %3d\n", Gen);
   for (I = 1; I <= R; I++)
      {
      for (J = 1; J <= C; J++)
         printf ("%c", Grid[I][J] ? 'X' : '.');
      printf ("\n");
      }
   }
