/* Game of Life
   I keep a ring of dead cells round the outside, so the real world is
   rows 1..25 and columns 1..75. */
#include <stdio.h>

#define NR 25
#define NC 75
#define ON 'X'
#define OFF '.'

int sum_around(int g[NR + 2][NC + 2], int r, int c) {
   int total = -g[r][c];
   for (int i = -1; i <= 1; i++) {
      total += g[r + i][c - 1] + g[r + i][c] + g[r + i][c + 1];
   }
   return total;
}

int extinct(int g[NR + 2][NC + 2]) {
   int found = 0;
   for (int r = 1; r <= NR; r++) {
      for (int c = 1; c <= NC; c++) {
         if (g[r][c]) {
            found = 1;
         }
      }
   }
   return !found;
}

void output(int g[NR + 2][NC + 2], int day) {
   for (int r = 1; r <= NR; r++) {
      for (int c = 1; c <= NC; c++) {
         printf("%c ", g[r][c] ? ON : OFF);
      }
      printf("\n");
   }
   printf("That was generation %d.\n", day);
}

/* moves the world on, gives back how many cells flipped */
int tick(int g[NR + 2][NC + 2]) {
   int counts[NR + 2][NC + 2];
   int flips = 0;
   for (int r = 1; r <= NR; r++) {
      for (int c = 1; c <= NC; c++) {
         counts[r][c] = sum_around(g, r, c);
      }
   }
   for (int r = 1; r <= NR; r++) {
      for (int c = 1; c <= NC; c++) {
         if (g[r][c] && (counts[r][c] < 2 || counts[r][c] > 3)) {
            g[r][c] = 0;
            flips++;
         } else if (!g[r][c] && counts[r][c] == 3) {
            g[r][c] = 1;
            flips++;
         }
      }
   }
   return flips;
}

int wants_more(void) {
   printf("Hit return to see more, or x then return to exit. ");
   int first = getchar();
   int ch = first;
   while (ch != '\n' && ch != EOF) {
      ch = getchar();
   }
   return first != 'x' && first != EOF;
}

int main(void) {
   int g[NR + 2][NC + 2] = {{0}};
   char name[260];
   int ch, r = 1, c = 1, day = 0;

   printf("What .dat file should I use? ");
   scanf("%259[^\n]", name);
   getchar();
   FILE *data = fopen(name, "r");
   if (data == NULL) {
      printf("I can't find that one.\n");
      return 1;
   }
   while ((ch = getc(data)) != EOF) {
      if (ch == '\n') {
         r++;
         c = 1;
      } else if (r <= NR && c <= NC) {
         g[r][c++] = (ch == ON);
      }
   }
   fclose(data);

   output(g, day);
   while (wants_more()) {
      int flips = tick(g);
      output(g, ++day);
      if (extinct(g)) {
         printf("Life has gone extinct, the world is empty.\n");
         break;
      }
      if (flips == 0) {
         printf("Same as last time. Stopping.\n");
         break;
      }
   }
   return 0;
}
