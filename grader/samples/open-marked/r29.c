#include <stdio.h>

#define ROWSIZE 25
#define COLSIZE 75

char petri[ROWSIZE][COLSIZE];
char newpetri[ROWSIZE][COLSIZE];

// function 1
int alivecount(int i,int j){
    int alive=0;
    for(int a=i-1;a<=i+1;a++){
        for(int b=j-1;b<=j+1;b++){
            if(a<0 || b<0 || a>ROWSIZE || b>COLSIZE){
                continue;
            }
            else if(a==i && b==j){
                continue;
            }
            else if(petri[a][b]=='X'){
                alive++;
            }
        }
    }
    return alive;
}

// function 2
int emptyworld(){
    int found=0;
    for(int i=0;i<ROWSIZE;i++){
        for(int j=0;j<COLSIZE;j++){
            if(petri[i][j]=='X') found=1;
        }
    }
    return !found;
}

void printit(int gen){
    printf("This is Generation %d \n",gen);
    for(int i=0;i<ROWSIZE;i++){
        for(int j=0;j<COLSIZE;j++){
            printf("%c",petri[i][j]);
        }
        printf("\n");
    }
}

int main(){
    char filename[150];
    FILE *fp;
    printf("Please type in the file you want : ");
    scanf("%s",filename);
    fp=fopen(filename,"r");
    if(fp==NULL){
        printf("file not found \n");
        return 0;
    }
    int k=0;
    char ch;
    while(k<ROWSIZE*COLSIZE && fscanf(fp,"%c",&ch)==1){
        if(ch=='X' || ch=='.'){
            petri[k/COLSIZE][k%COLSIZE]=ch;
            k++;
        }
    }
    fclose(fp);

    int gen=0,done=0;
    printit(gen);
    while(done==0){
        if(emptyworld()){
            printf("The world is empty \n");
            done=1;
        }
        else{
            printf("Enter C to continue, Q to quit : ");
            scanf(" %c",&ch);
            if(ch=='Q' || ch=='q'){
                done=1;
            }
            else{
                int same=0;
                for(int i=0;i<ROWSIZE;i++){
                    for(int j=0;j<COLSIZE;j++){
                        int n=alivecount(i,j);
                        if(n<2 || n>3) newpetri[i][j]='.';
                        else if(n==3) newpetri[i][j]='X';
                        else newpetri[i][j]=petri[i][j];
                        if(newpetri[i][j]==petri[i][j]) same++;
                    }
                }
                for(int i=0;i<ROWSIZE;i++)
                    for(int j=0;j<COLSIZE;j++)
                        petri[i][j]=newpetri[i][j];
                gen++;
                printit(gen);
                if(same==ROWSIZE*COLSIZE){
                    printf("The world did not change \n");
                    done=1;
                }
            }
        }
    }
    return 0;
}
