//Game of life project
//h18
#include <stdio.h>
#include <stdlib.h>

#define LENGTH 75
#define LINES 25

int checkAround(int gameBoard[LINES][LENGTH], int line, int spot);
int checkIfEmpty(int gameBoard[LINES][LENGTH]);
void printBoard(int gameBoard[LINES][LENGTH]);

int main(){
    int gameBoard[LINES][LENGTH] = {0};
    int nextBoard[LINES][LENGTH] = {0};
    char str[LENGTH + 1];
    char userFile[100];
    char userChoice;
    int genCounter = 0;
    int playing = 1;

    printf("Enter the file you want to open: ");
    scanf("%s", userFile);
    FILE* filePointer = fopen(userFile, "r");
    if(filePointer == NULL){
        printf("File failed to open!\n");
        exit(0);
    }

    //put the file in the array
    for(int i = 0; i < LINES; i++){
        fgets(str, LENGTH + 1, filePointer);
        for(int j = 0; j < LENGTH && str[j] != '\0'; j++){
            if(str[j] == 'X'){
                gameBoard[i][j] = 1;
            }
        }
    }
    fclose(filePointer);

    printf("Generation %d\n", genCounter);
    printBoard(gameBoard);

    //main game loop
    while(playing == 1){
        if(checkIfEmpty(gameBoard) == 1){
            printf("The board is empty. Game over!\n");
            break;
        }
        printf("Enter P to play the next generation or Q to quit: ");
        scanf(" %c", &userChoice);
        if(userChoice == 'Q' || userChoice == 'q'){
            break;
        }

        for(int i = 0; i < LINES; i++){
            for(int j = 0; j < LENGTH; j++){
                int around = checkAround(gameBoard, i, j);
                if(gameBoard[i][j] == 1){
                    if(around == 2 || around == 3){
                        nextBoard[i][j] = 1;
                    }else{
                        nextBoard[i][j] = 0;
                    }
                }else{
                    if(around == 3){
                        nextBoard[i][j] = 1;
                    }else{
                        nextBoard[i][j] = 0;
                    }
                }
            }
        }

        int matches = 0;
        for(int i = 0; i < LINES; i++){
            for(int j = 0; j < LENGTH; j++){
                if(gameBoard[i][j] == nextBoard[i][j]){
                    matches++;
                }
                gameBoard[i][j] = nextBoard[i][j];
            }
        }
        genCounter++;
        printf("Generation %d\n", genCounter);
        printBoard(gameBoard);

        if(matches == LINES * LENGTH){
            printf("The board is the same as before. Game over!\n");
            playing = 0;
        }
    }
    return 0;
}

int checkAround(int gameBoard[LINES][LENGTH], int line, int spot){
    int found = 0;
    for(int i = line - 1; i <= line + 1; i++){
        for(int j = spot - 1; j <= spot + 1; j++){
            if(i == line && j == spot){
                //skip the middle
            }else if(i > -1 && i < LINES && j > -1 && j < LENGTH){
                found += gameBoard[i][j];
            }
        }
    }
    return found;
}

int checkIfEmpty(int gameBoard[LINES][LENGTH]){
    for(int i = 0; i < LINES; i++){
        for(int j = 0; j < LENGTH; j++){
            if(gameBoard[i][j] != 0){
                return 0;
            }
        }
    }
    return 1;
}

void printBoard(int gameBoard[LINES][LENGTH]){
    for(int i = 0; i < LINES; i++){
        for(int j = 0; j < LENGTH; j++){
            if(gameBoard[i][j] == 1){
                printf("X");
            }else{
                printf(".");
            }
        }
        printf("\n");
    }
}
