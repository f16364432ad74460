#include <stdio.h>
#include <string.h>

int grid1[25][75];
int grid2[25][75];

int find_neighbors(int row, int column){
    int neighbors = 0;
    for (int i = row-1; i <= row+1; i++){
        for (int j = column-1; j <= column+1; j++){
            if (i >= 0 && i < 25 && j >= 0 && j < 75){
                if (i != row && j != column){
                    neighbors += grid1[i][j];
                }
            }
        }
    }
    return neighbors;
}

int main(){
    char file_name[90];
    char user_input[20];
    char character;
    int generation = 0;

    printf("enter the file name\n");
    scanf("%s", file_name);
    FILE *f = fopen(file_name, "r");
    if (f == NULL){
        printf("error\n");
        return 1;
    }
    for (int i = 0; i < 25; i++){
        for (int j = 0; j < 75; j++){
            fscanf(f, " %c", &character);
            if (character == 'X'){
                grid1[i][j] = 1;
            }
        }
    }
    fclose(f);

    while (1){
        // see if anything is alive
        int total = 0;
        for (int i = 0; i < 25; i++){
            for (int j = 0; j < 75; j++){
                total += grid1[i][j];
            }
        }
        if (total == 0){
            printf("the world is empty\n");
            break;
        }

        printf("type go to continue or q to quit\n");
        scanf("%s", user_input);
        if (strcmp(user_input, "q") == 0){
            break;
        }

        for (int i = 0; i < 25; i++){
            for (int j = 0; j < 75; j++){
                int n = find_neighbors(i, j);
                if (grid1[i][j] == 1 && (n == 2 || n == 3)){
                    grid2[i][j] = 1;
                }
                else if (grid1[i][j] == 0 && n == 3){
                    grid2[i][j] = 1;
                }
                else{
                    grid2[i][j] = 0;
                }
            }
        }

        generation += 1;
        int same = 1;
        printf("generation %d\n", generation);
        for (int i = 0; i < 25; i++){
            for (int j = 0; j < 75; j++){
                if (grid1[i][j] != grid2[i][j]){
                    same = 0;
                }
                grid1[i][j] = grid2[i][j];
                if (grid1[i][j] == 1){
                    printf("X");
                }
                else{
                    printf(".");
                }
            }
            printf("\n");
        }
        if (same == 1){
            printf("the world is the same\n");
            break;
        }
    }
}
