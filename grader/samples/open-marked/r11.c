#include<stdio.h>
#include<string.h>
char w[2][25][80];
int p=0;
int count(int y,int x)
{
int c=0;
if(y!=0&&x!=0&&w[p][y-1][x-1]=='X')c++;
if(y!=0&&w[p][y-1][x]=='X')c++;
if(y!=0&&x!=74&&w[p][y-1][x+1]=='X')c++;
if(x!=0&&w[p][y][x-1]=='X')c++;
if(x!=74&&w[p][y][x+1]=='X')c++;
if(y!=24&&x!=0&&w[p][y+1][x-1]=='X')c++;
if(y!=24&&w[p][y+1][x]=='X')c++;
if(y!=24&&x!=74&&w[p][y+1][x+1]=='X')c++;
return c;
}
int anyalive()
{
int y,x;
for(y=0;y<25;y++)
  for(x=0;x<75;x++)
    if(w[p][y][x]=='X')return 1;
return 0;
}
int main()
{
    char s[300];
    int y,x,g=1,same;
    FILE*f;
    printf("enter file name\n");
    scanf("%s",s);
    f=fopen(s,"r");
    if(f==0){printf("error\n");return 0;}
    for(y=0;y<25;y++)fscanf(f,"%s",w[0][y]);
    fclose(f);
again:
    printf("round %d\n",g);
    for(y=0;y<25;y++)printf("%s\n",w[p][y]);
    if(!anyalive()){printf("its empty now\n");return 0;}
    printf("type go or quit\n");
    if(scanf("%s",s)<1)return 0;
    if(strcmp(s,"quit")==0)return 0;
    same=0;
    for(y=0;y<25;y++){
        for(x=0;x<75;x++){
        if(count(y,x)==3)w[1-p][y][x]='X';
        else if(count(y,x)==2)w[1-p][y][x]=w[p][y][x];
        else w[1-p][y][x]='.';
        }
      if(strcmp(w[0][y],w[1][y])==0)same++;
    }
    p=1-p;g++;
    if(same<25)goto again;
    printf("same as last round\n");
    return 0;
}
