#include<stdio.h>
#include<string.h>
#define r 25
#define c 75
char mat[r][c];
int count(int i,int j)
{
    int p,q,cnt=0;
    for(p=i-1;p<=i+1;p++)
    {
        for(q=j-1;q<=j+1;q++)
        {
            if(p<0||p>r||q<0||q>=c)
            continue;
            if(p==i&&q==j)
            continue;
            if(mat[p][q]=='X')
            cnt++;
        }
    }
    return cnt;
}
int isempty()
{
    int i,j;
    for(i=0;i<r;i++)
    for(j=0;j<c;j++)
    if(mat[i][j]=='X')
    return 0;
    return 1;
}
void display(int g)
{
    int i,j;
    printf("\nThe generation %d is:\n",g);
    for(i=0;i<r;i++)
    {
        for(j=0;j<c;j++)
        printf("%c",mat[i][j]);
        printf("\n");
    }
}
int main()
{
    char temp[r][c],fname[100];
    int i,j,k,g=0,ch;
    FILE *fp;
    printf("Enter the file name:");
    scanf("%s",fname);
    fp=fopen(fname,"r");
    if(fp==NULL)
    {
        printf("File cannot be opened");
        return 0;
    }
    for(i=0;i<r;i++)
    for(j=0;j<c;j++)
    fscanf(fp," %c",&mat[i][j]);
    fclose(fp);
    display(g);
    while(!isempty())
    {
        printf("\n1.Next generation\n2.Exit\nEnter your choice:");
        scanf("%d",&ch);
        switch(ch)
        {
            case 1:
            for(i=0;i<r;i++)
            {
                for(j=0;j<c;j++)
                {
                    k=count(i,j);
                    if(k==3||(k==2&&mat[i][j]=='X'))
                    temp[i][j]='X';
                    else
                    temp[i][j]='.';
                }
            }
            k=memcmp(mat,temp,r*c);
            memcpy(mat,temp,r*c);
            display(++g);
            if(k==0)
            {
                printf("Same as previous generation\n");
                return 0;
            }
            break;
            case 2:
            return 0;
            default:
            printf("Invalid choice\n");
        }
    }
    printf("World is empty\n");
    return 0;
}
