/* Name of program: gameoflife.c
   Description: simulates cells living and dying */

#include <stdio.h>
#include <stdlib.h>

void getData(char arr[25][75]);
void printArr(char arr[25][75]);
void lifeCycle(char arr[25][75]);
int neighbors(char arr[25][75], int i, int j);
int worldEmpty(char arr[25][75]);

int main(){

   char arr[25][75];
   int generation = 0;
   char yesno = 'Y';

   getData(arr);

   while(yesno == 'Y' || yesno == 'y'){

      printf("Current generation: %d\n\n", generation);
      printArr(arr);

      if(worldEmpty(arr) == 1){
         printf("\nYour world is empty!\n");
         return 0;
      }

      printf("\nWould you like to see the next generation? Y/N\n");
      scanf(" %c", &yesno);

      lifeCycle(arr);
      generation++;
   }

   printf("Thanks for playing!\n");
   return 0;
}

//gets the world out of the file
void getData(char arr[25][75]){

   char fname[100];
   char line[100];
   int i, j;

   printf("What is the name of your file?\n");
   scanf("%s", fname);
   FILE *ifp = fopen(fname, "r");
   if(ifp == NULL){
      printf("Invalid file.\n");
      exit(0);
   }
   for(i = 0; i < 25; i++){
      fgets(line, 100, ifp);
      for(j = 0; j < 75; j++){
         arr[i][j] = line[j];
      }
   }
   fclose(ifp);
}

//prints the world
void printArr(char arr[25][75]){

   int i, j;
   for(i = 0; i < 25; i++){
      for(j = 0; j < 75; j++){
         printf("%c", arr[i][j]);
      }
      printf("\n");
   }
}

//does one generation
void lifeCycle(char arr[25][75]){

   char copy[25][75];
   int i, j, num;

   for(i = 0; i < 25; i++){
      for(j = 0; j < 75; j++){
         copy[i][j] = arr[i][j];
      }
   }
   for(i = 0; i < 25; i++){
      for(j = 0; j < 75; j++){
         num = neighbors(copy, i, j);
         if(num <= 1 || num >= 4){
            arr[i][j] = '.';
         }
         else if(num == 3){
            arr[i][j] = 'X';
         }
      }
   }
}

//counts neighbors
int neighbors(char arr[25][75], int i, int j){

   int num = 0, p, q;
   for(p = i-1; p < i+2; p++){
      for(q = j-1; q < j+2; q++){
         if(p < 0 || q < 0 || p > 24 || q > 74){
            //off the map
         }
         else if(p == i && q == j){
            //the cell itself
         }
         else if(arr[p][q] == 'X'){
            num++;
         }
      }
   }
   return num;
}

//1 means empty
int worldEmpty(char arr[25][75]){

   int i, j, flag = 1;
   for(i = 0; i < 25; i++){
      for(j = 0; j < 75; j++){
         if(arr[i][j] == 'X'){
            flag = 0;
         }
      }
   }
   return flag;
}
