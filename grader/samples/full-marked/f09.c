// life.c - my game of life
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75

#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
int is_empty(char world[ROWS + 2][COLS + 2]);

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col){
    int alive=0;
    int up=row-1, down=row+1, left=col-1, right=col+1;
    if(world[up][left]==ALIVE){alive++;}
    if(world[up][col]==ALIVE){alive++;}
    if(world[up][right]==ALIVE){alive++;}
    if(world[row][right]==ALIVE){alive++;}
    if(world[down][right]==ALIVE){alive++;}
    if(world[down][col]==ALIVE){alive++;}
    if(world[down][left]==ALIVE){alive++;}
    if(world[row][left]==ALIVE){alive++;}
    return alive;
}

void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]){
    for(int x=0;x<=ROWS+1;x++){
        for(int y=0;y<=COLS+1;y++){
            if(x==0||y==0||x==ROWS+1||y==COLS+1){
                next[x][y]=DEAD; //border
                continue;
            }
            int alive=count_neighbors(current,x,y);
            if(alive<SURVIVE_MIN) next[x][y]=DEAD; //lonely
            else if(alive>SURVIVE_MAX) next[x][y]=DEAD; //crowded
            else if(alive==BIRTH) next[x][y]=ALIVE;
            else next[x][y]=current[x][y];
        }
    }
}

int is_empty(char world[ROWS + 2][COLS + 2]){
    for(int x=1;x<=ROWS;x++){
        for(int y=1;y<=COLS;y++){
            if(world[x][y]==ALIVE) return 0;
        }
    }
    return 1;
}

void show(char world[ROWS + 2][COLS + 2], int gen){
    printf("\nGen %d\n",gen);
    for(int x=0;x<ROWS+2;x++){
        for(int y=0;y<COLS+2;y++){
            printf("%c",world[x][y]);
        }
        printf("\n");
    }
}

int main(void){
    char grid[ROWS+2][COLS+2];
    char grid2[ROWS+2][COLS+2];
    char file[100];
    memset(grid,DEAD,sizeof(grid));

    printf("What file do you want to use?\n");
    if(scanf("%99s",file)!=1) return 1;
    FILE* fp=fopen(file,"r");
    if(fp==NULL){
        printf("Oops, couldn't open that one\n");
        return 1;
    }
    //only X and . count as cells
    int got=0;
    while(got<ROWS*COLS){
        int letter=fgetc(fp);
        if(letter==EOF) break;
        if(letter==ALIVE||letter==DEAD){
            grid[got/COLS+1][got%COLS+1]=letter;
            got++;
        }
    }
    fclose(fp);

    int gen=0;
    show(grid,gen);
    if(is_empty(grid)){
        printf("The world is empty, game over\n");
        return 0;
    }
    while(1){
        char ans;
        printf("Keep going? y/q\n");
        if(scanf(" %c",&ans)!=1||ans=='q') break;
        if(ans!='y') continue;
        nextGeneration(grid,grid2);
        if(is_empty(grid2)){
            printf("The world is empty, game over\n");
            break;
        }
        if(memcmp(grid,grid2,sizeof(grid))==0){
            printf("It stopped changing, game over\n");
            break;
        }
        memcpy(grid,grid2,sizeof(grid));
        gen+=1;
        show(grid,gen);
    }
    return 0;
}
