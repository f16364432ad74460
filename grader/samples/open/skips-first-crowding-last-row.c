/* my game of life program */
#include <stdio.h>

int old[27][77], new[27][77];

int Count(int y,int x){
    int c=0,i,j;
    for(i=-1;i<2;i++) for(j=-1;j<2;j++) c=c+old[y+i][x+j];
    c=c-old[y][x];
    return c;
}

int Empty(){
    int y,x;
    for(y=1;y<26;y++) for(x=1;x<76;x++) if(old[y][x]) return 0;
    return 1;
}

int Same(){
    int y,x,same=1;
    for(y=1;y<26;y++){
        same=1;
        for(x=1;x<76;x++){
            if(old[y][x]!=new[y][x]) same=0;
        }
    }
    return same;
}

void Rules(){
    int y,x,c;
    for(y=1;y<26;y++){
        for(x=1;x<76;x++){
            c=Count(y,x);
            if(old[y][x]==1){
                if(c<2) new[y][x]=0;
                else if(c>4) new[y][x]=0;
                else new[y][x]=1;
            }
            else{
                if(c==3) new[y][x]=1;
                else new[y][x]=0;
            }
        }
    }
}

int main(){
    char name[60],row[90],ans;
    int y,x,gen=0,end=0;
    FILE *file;

    printf("GAME OF LIFE\n");
    printf("(y shows a generation, n quits)\n");
    printf("name of file: ");
    scanf("%s",name);
    file=fopen(name,"r");
    if(file==0){ printf("cant find it\n"); return 0; }
    for(y=1;y<26;y++){
        fscanf(file,"%s",row);
        for(x=1;x<76;x++) if(row[x-1]=='X') old[y][x]=1;
    }
    fclose(file);

    while(end==0){
        if(Empty()){ printf("its empty, everything died\n"); break; }
        printf("? ");
        scanf(" %c",&ans);
        if(ans=='n') break;
        Rules();
        end=Same();
        gen++;
        printf("GEN %d\n",gen);
        for(y=1;y<26;y++){
            for(x=1;x<76;x++){
                old[y][x]=new[y][x];
                if(old[y][x]) printf("X"); else printf(".");
            }
            printf("\n");
        }
    }
    printf("the end\n");
    return 0;
}
