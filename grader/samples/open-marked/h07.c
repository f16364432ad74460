#include<stdio.h>
#include<string.h>

int count(char a[25][75],int i,int j);
int isempty(char a[25][75]);
void print(char a[25][75]);
void nextgen(char a[25][75]);

int main()
{
    char a[25][75],old[25][75];
    char fname[100],ch;
    int i,j,gen=0;
    FILE *fptr;
    printf("enter file name:");
    scanf("%s",fname);
    fptr=fopen(fname,"r");
    if(fptr==NULL)
    {
        printf("file not found");
        return 1;
    }
    for(i=0;i<25;i++)
    {
        for(j=0;j<75;j++)
        {
            a[i][j]=getc(fptr);
        }
        getc(fptr);
    }
    fclose(fptr);
    printf("generation %d\n",gen);
    print(a);
    while(1)
    {
        if(isempty(a))
        {
            printf("world is empty\n");
            break;
        }
        printf("do you want to continue(y/n):");
        scanf(" %c",&ch);
        if(ch!='y')
            break;
        memcpy(old,a,sizeof(a));
        nextgen(a);
        gen++;
        printf("generation %d\n",gen);
        print(a);
        if(memcmp(old,a,sizeof(a))==0)
        {
            printf("no change\n");
            break;
        }
    }
    return 0;
}
void nextgen(char a[25][75])
{
    int i,j,n;
    for(i=0;i<25;i++)
    {
        for(j=0;j<75;j++)
        {
            n=count(a,i,j);
            if(a[i][j]=='X')
            {
                if(n<2||n>3)
                    a[i][j]='.';
            }
            else if(n==3)
                a[i][j]='X';
        }
    }
}
int count(char a[25][75],int i,int j)
{
    int p,q,n=0;
    for(p=-1;p<=1;p++)
        for(q=-1;q<=1;q++)
        {
            if(p==0&&q==0)
                continue;
            if(i+p>=0&&i+p<25&&j+q>=0&&j+q<75&&a[i+p][j+q]=='X')
                n++;
        }
    return n;
}
int isempty(char a[25][75])
{
    int i,j;
    for(i=0;i<25;i++)
        for(j=0;j<75;j++)
            if(a[i][j]=='X')
                return 0;
    return 1;
}
void print(char a[25][75])
{
    int i,j;
    for(i=0;i<25;i++)
    {
        for(j=0;j<75;j++)
            printf("%c",a[i][j]);
        printf("\n");
    }
}
