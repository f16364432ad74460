#include <stdio.h>

#define SIZE_R 25
#define SIZE_C 75

//returns the amount of neighbors
int check_cell(char table[SIZE_R][SIZE_C], int r, int c) {
    int amount = 0;
    for (int a = -1; a <= 1; a++) {
        for (int b = -1; b <= 1; b++) {
            if (a == 0 && b == 0) {
                //skip the middle
            }
            else if (r + a >= 0 && r + a <= SIZE_R - 1 && c + b >= 0 && c + b <= SIZE_C - 1) {
                if (table[r + a][c + b] == 'X') {
                    amount++;
                }
            }
        }
    }
    return amount;
}

//returns 1 for empty and 0 for not empty
int check_empty(char table[SIZE_R][SIZE_C]) {
    int result = 1;
    for (int r = 0; r < SIZE_R; r++) {
        for (int c = 0; c < SIZE_R; c++) {
            if (table[r][c] == 'X') {
                result = 0;
            }
        }
    }
    return result;
}

int main(void) {
    char table[SIZE_R][SIZE_C];
    char table2[SIZE_R][SIZE_C];
    char userFile[150];
    char userChoice;
    int genNum = 0;
    int playing = 1;

    printf("Hello! What is the name of the file?\n");
    scanf("%s", userFile);
    FILE *myFile = fopen(userFile, "r");
    if (myFile == NULL) {
        printf("That file was not found.\n");
        return 1;
    }
    for (int r = 0; r < SIZE_R; r++) {
        for (int c = 0; c < SIZE_C; c++) {
            char letter = fgetc(myFile);
            if (letter == '\n') {
                letter = fgetc(myFile);
            }
            table[r][c] = letter;
        }
    }
    fclose(myFile);

    while (playing == 1) {
        printf("Here is generation %d:\n", genNum);
        for (int r = 0; r < SIZE_R; r++) {
            for (int c = 0; c < SIZE_C; c++) {
                printf("%c", table[r][c]);
            }
            printf("\n");
        }

        if (check_empty(table) == 1) {
            printf("The world is empty so the game is over.\n");
            break;
        }

        printf("Type C to continue or Q to quit.\n");
        scanf(" %c", &userChoice);
        if (userChoice == 'Q' || userChoice == 'q') {
            break;
        }

        playing = 0;
        for (int r = 0; r < SIZE_R; r++) {
            for (int c = 0; c < SIZE_C; c++) {
                int amount = check_cell(table, r, c);
                if (table[r][c] == 'X' && amount != 2 && amount != 3) {
                    table2[r][c] = '.';
                    playing = 1;
                }
                else if (table[r][c] == '.' && amount == 3) {
                    table2[r][c] = 'X';
                    playing = 1;
                }
                else {
                    table2[r][c] = table[r][c];
                }
            }
        }
        for (int r = 0; r < SIZE_R; r++) {
            for (int c = 0; c < SIZE_C; c++) {
                table[r][c] = table2[r][c];
            }
        }
        genNum++;
    }
    printf("Have a nice day!\n");
    return 0;
}
