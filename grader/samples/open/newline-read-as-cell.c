#include <stdio.h>

#define ROWS 25
#define COLUMNS 75

/* Function: read_file
   Puts 1 in the matrix for a live cell and 0 for a dead cell */
int read_file(int matrix[ROWS][COLUMNS])
{
     char name[80];
     int i, j, letter;
     FILE *infile;

     printf("Enter the input file name => ");
     scanf("%79s", name);
     infile = fopen(name, "r");
     if (infile == NULL)
          return 0;

     for (i = 0; i < ROWS; ++i) {
          for (j = 0; j < COLUMNS; ++j) {
               letter = fgetc(infile);
               if (letter == 'X')
                    matrix[i][j] = 1;
               else
                    matrix[i][j] = 0;
          }
     }
     fclose(infile);
     return 1;
}

/* Function: neighbor_total */
int neighbor_total(int i, int j, int matrix[ROWS][COLUMNS])
{
     int m, n, total = 0;

     for (m = i - 1; m <= i + 1; ++m)
          for (n = j - 1; n <= j + 1; ++n)
               if (m >= 0 && m < ROWS && n >= 0 && n < COLUMNS)
                    total += matrix[m][n];
     return total - matrix[i][j];
}

/* Function: empty_test */
int empty_test(int matrix[ROWS][COLUMNS])
{
     int i, j;

     for (i = 0; i < ROWS; ++i)
          for (j = 0; j < COLUMNS; ++j)
               if (matrix[i][j] == 1)
                    return 0;
     return 1;
}

int main(void)
{
     int matrix[ROWS][COLUMNS], scratch[ROWS][COLUMNS];
     int i, j, total, cycle = 0, alike = 0;
     char again = 'y';

     if (read_file(matrix) == 0) {
          printf("Cannot open the input file.\n");
          return 1;
     }

     do {
          printf("Generation number %d\n", cycle);
          for (i = 0; i < ROWS; ++i) {
               for (j = 0; j < COLUMNS; ++j)
                    printf("%c", matrix[i][j] ? 'X' : '.');
               printf("\n");
          }
          if (empty_test(matrix)) {
               printf("The world is empty.\n");
               break;
          }
          if (alike) {
               printf("Two generations were alike.\n");
               break;
          }
          printf("Another generation (y or n) => ");
          scanf(" %c", &again);

          for (i = 0; i < ROWS; ++i)
               for (j = 0; j < COLUMNS; ++j) {
                    total = neighbor_total(i, j, matrix);
                    scratch[i][j] = (total == 3 || (total == 2 && matrix[i][j]));
               }
          alike = 1;
          for (i = 0; i < ROWS; ++i)
               for (j = 0; j < COLUMNS; ++j) {
                    alike = alike && matrix[i][j] == scratch[i][j];
                    matrix[i][j] = scratch[i][j];
               }
          ++cycle;
     } while (again == 'y');

     return 0;
}
