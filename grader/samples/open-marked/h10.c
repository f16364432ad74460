//Game of Life project
#include <stdio.h>
#include <stdlib.h>
#define R 25
#define C 75
#define GENS 50

void readIn(char w[R][C]){
    char file[100];
    printf("Enter file >> ");
    scanf("%s", file);
    FILE* fp = fopen(file, "r");
    if(fp == NULL){
        printf("bad file name\n");
        exit(0);
    }
    int k = 0;
    char ch;
    while(k < R*C && fscanf(fp, "%c", &ch) == 1){
        if(ch == 'X' || ch == '.'){
            w[k/C][k%C] = ch;
            k++;
        }
    }
    fclose(fp);
}

int numAlive(char w[R][C], int x, int y){
    int alive = 0;
    if(x != 0){
        if(w[x-1][y] == 'X') alive++;
        if(y != 0 && w[x-1][y-1] == 'X') alive++;
        if(y != C-1 && w[x-1][y+1] == 'X') alive++;
    }
    if(x != R-1){
        if(w[x+1][y] == 'X') alive++;
        if(y != 0 && w[x+1][y-1] == 'X') alive++;
        if(y != C-1 && w[x+1][y+1] == 'X') alive++;
    }
    if(y != 0 && w[x][y-1] == 'X') alive++;
    if(y != C-1 && w[x][y+1] == 'X') alive++;
    return alive;
}

int emptyWorld(char w[R][C]){
    int dots = 0;
    for(int x = 0; x < R; x++)
        for(int y = 0; y < C; y++)
            if(w[x][y] == '.') dots++;
    if(dots == R*C) return 1;
    else return 0;
}

int main(){
    char w[R][C];
    char w2[R][C];
    char input;
    readIn(w);

    for(int gen = 0; gen < GENS; gen++){
        printf("Gen: %d\n", gen);
        for(int x = 0; x < R; x++){
            for(int y = 0; y < C; y++){
                printf("%c", w[x][y]);
            }
            printf("\n");
        }
        if(emptyWorld(w)){
            printf("World is empty :(\n");
            return 0;
        }

        printf("Press g to go on, q to quit >> ");
        scanf(" %c", &input);
        if(input != 'q' || input != 'Q'){
            //work out the next one
            int matches = 0;
            for(int x = 0; x < R; x++){
                for(int y = 0; y < C; y++){
                    int alive = numAlive(w, x, y);
                    if(w[x][y] == 'X' && alive >= 2 && alive <= 3) w2[x][y] = 'X';
                    else if(w[x][y] == '.' && alive == 3) w2[x][y] = 'X';
                    else w2[x][y] = '.';
                    if(w2[x][y] == w[x][y]) matches++;
                }
            }
            if(matches == R*C){
                printf("World is not changing\n");
                return 0;
            }
            for(int x = 0; x < R; x++)
                for(int y = 0; y < C; y++)
                    w[x][y] = w2[x][y];
        }
        else{
            printf("bye\n");
            return 0;
        }
    }
    return 0;
}
