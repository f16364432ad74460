// game of life, every row is kept as a string
#include <stdio.h>
#include <string.h>
#include <ctype.h>

int getLiveCount(char map[25][76], int r, int c){
    int top = r > 0 ? r - 1 : 0;
    int bottom = r < 24 ? r + 1 : 24;
    int left = c > 0 ? c - 1 : 0;
    int right = c < 74 ? c + 1 : 74;
    int live = 0;
    for(int a = top; a <= bottom; a++){
        for(int b = left; b <= right; b++){
            if(map[a][b] == 'X' && !(a == r && b == c)) live++;
        }
    }
    return live;
}

int checkEmpty(char map[25][76]){
    for(int r = 0; r < 25; r++){
        if(strchr(map[r], 'X') != NULL) return 0;
    }
    return 1;
}

int main(){
    char map[25][76], last[25][76];
    char file[150], ans[20];
    FILE* fptr = NULL;

    // keep asking until we get a real file
    while(fptr == NULL){
        printf("Please type a file name (like life0.dat): ");
        if(scanf("%149s", file) != 1) return 1;
        fptr = fopen(file, "r");
        if(fptr == NULL) printf("Hmm, can't find that one.\n");
    }
    for(int r = 0; r < 25; r++){
        fscanf(fptr, "%75s", map[r]);
    }
    fclose(fptr);

    int g = 0;
    int equalRows = 0;
    while(1){
        printf("\nGeneration %d:\n", g);
        for(int r = 0; r < 25; r++) puts(map[r]);

        if(checkEmpty(map)){
            printf("Everyone died, the world is empty :(\n");
            return 0;
        }
        if(equalRows == 25){
            printf("Same as last time so we are done\n");
            return 0;
        }
        printf("Quit? y/n ");
        scanf("%19s", ans);
        if(tolower(ans[0]) == 'y') return 0;

        for(int r = 0; r < 25; r++) strcpy(last[r], map[r]);
        equalRows = 0;
        for(int r = 0; r < 25; r++){
            for(int c = 0; c < 75; c++){
                int live = getLiveCount(last, r, c);
                if(live < 2 || live > 3) map[r][c] = '.';
                if(live == 3) map[r][c] = 'X';
            }
            if(strcmp(map[r], last[r]) == 0) equalRows++;
        }
        g++;
    }
}
