#include<stdio.h>

int around(int a[25][75],int x,int y)
{
    int i,j,s=0;
    for(i=-1;i<2;i++)
    for(j=-1;j<2;j++)
    {
        if(x+i>0 && x+i<25 && y+j>0 && y+j<75 && !(i==0&&j==0))
        s=s+a[x+i][y+j];
    }
    return s;
}
int empty(int a[25][75])
{
    int i,j;
    for(i=0;i<25;i++)
    for(j=0;j<75;j++)
    if(a[i][j]==1) return 0;
    return 1;
}
int main()
{
    int a[25][75],b[25][75],i,j,t=0,d=1,ch;
    char s[150],op[20];
    FILE *f;
    printf("input file name:\n");
    scanf("%s",s);
    f=fopen(s,"r");
    if(f==NULL){printf("error\n");return 0;}
    for(i=0;i<25;i++)
    {
        for(j=0;j<75;j++)
        {
            ch=fgetc(f);
            if(ch=='X') a[i][j]=1; else a[i][j]=0;
        }
        fgetc(f);
    }
    while(d>0)
    {
        printf("generation=%d\n",t);
        for(i=0;i<25;i++)
        {
            for(j=0;j<75;j++) printf("%d",a[i][j]);
            printf("\n");
        }
        if(empty(a)){printf("world is empty\n");break;}
        printf("go on? y or n\n");
        scanf("%s",op);
        if(op[0]!='y') break;
        d=0;
        for(i=0;i<25;i++)
        for(j=0;j<75;j++)
        {
            int k=around(a,i,j);
            b[i][j]=0;
            if(a[i][j]==1&&(k==2||k==3)) b[i][j]=1;
            if(a[i][j]==0&&k==3) b[i][j]=1;
            if(a[i][j]!=b[i][j]) d++;
        }
        for(i=0;i<25;i++)
        for(j=0;j<75;j++)
        a[i][j]=b[i][j];
        t++;
    }
    printf("end\n");
    return 0;
}
