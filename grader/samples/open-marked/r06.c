#include <stdio.h>
#include <stdlib.h>

#define R 25
#define C 75
#define SIZE (R*C)

// the world is one long array, cell (r,c) is at r*C+c

int nb(char *w, int pos){
    int r=pos/C, c=pos%C, n=0;
    if(r>0){
        if(c>0) n+=w[pos-C-1];
        n+=w[pos-C];
        if(c<C-1) n+=w[pos-C+1];
    }
    if(c>0) n+=w[pos-1];
    if(c<C-1) n+=w[pos+1];
    if(r<R-1){
        if(c>0) n+=w[pos+C-1];
        n+=w[pos+C];
        if(c<C-1) n+=w[pos+C+1];
    }
    return n;
}

int extinct(char *w){
    int i=0;
    while(i<SIZE && w[i]==0) i++;
    return i==SIZE;
}

void out(char *w,int t){
    printf("t = %d\n",t);
    for(int i=0;i<SIZE;i++){
        printf(w[i]?"*":".");
        if(i%C==C-1) printf("\n");
    }
}

int main(){
    char path[512];
    printf("file: ");
    scanf("%511s",path);
    FILE *f=fopen(path,"r");
    if(f==NULL){ printf("cant open\n"); return 1; }

    char *cur=calloc(SIZE,1);
    char *nxt=calloc(SIZE,1);
    int ch,k=0;
    while((ch=getc(f))!=EOF && k<SIZE){
        if(ch=='X') cur[k++]=1;
        else if(ch=='.') k++;
    }
    fclose(f);

    for(int t=0;;t++){
        out(cur,t);
        if(extinct(cur)){
            printf("world is empty\n");
            break;
        }
        int diff=0;
        for(int i=0;i<SIZE;i++){
            int n=nb(cur,i);
            nxt[i]=(n==3)||(cur[i]&&n==2);
            if(nxt[i]!=cur[i]) diff++;
        }
        if(diff==0){
            printf("next one would be the same, stopping\n");
            break;
        }
        char key;
        printf("n for next, x to exit: ");
        if(scanf(" %c",&key)!=1||key=='x') break;
        char *s=cur;
        cur=nxt;
        nxt=s;
    }
    free(cur);
    free(nxt);
    return 0;
}
