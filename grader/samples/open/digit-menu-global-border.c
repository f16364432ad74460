//Assignment 5 - Life
//the board has an extra ring of dead cells so i dont need to check the edges

#include<stdio.h>
#include<stdlib.h>

int board[27][77];
int oldBoard[27][77];
int genNum=0;

void load()
{
	char name[100];
	char ch;
	int r,c;
	FILE *in;
	printf("Which data file do you want to use?\n");
	scanf("%s",name);
	in=fopen(name,"r");
	if(in==NULL)
	{
		printf("ERROR opening file\n");
		exit(1);
	}
	for(r=1;r<=25;r++)
	{
		for(c=1;c<=75;c++)
		{
			fscanf(in," %c",&ch);
			if(ch=='X')
				board[r][c]=1;
		}
	}
	fclose(in);
}

void show()
{
	int r,c;
	for(r=1;r<=25;r++)
	{
		for(c=1;c<=75;c++)
		{
			if(board[r][c]==1)
				printf("*");
			else
				printf("-");
		}
		printf("\n");
	}
	printf("This is generation number %d\n",genNum);
}

int around(int r,int c)
{
	int t=0;
	t+=oldBoard[r-1][c-1]+oldBoard[r-1][c]+oldBoard[r-1][c+1];
	t+=oldBoard[r][c-1]+oldBoard[r][c+1];
	t+=oldBoard[r+1][c-1]+oldBoard[r+1][c]+oldBoard[r+1][c+1];
	return t;
}

int allDead()
{
	int r,c;
	for(r=1;r<=25;r++)
		for(c=1;c<=75;c++)
			if(board[r][c]==1)
				return 0;
	return 1;
}

void update()
{
	int r,c;
	for(r=1;r<=25;r++)
		for(c=1;c<=75;c++)
			oldBoard[r][c]=board[r][c];
	for(r=1;r<=25;r++)
	{
		for(c=1;c<=75;c++)
		{
			switch(around(r,c))
			{
				case 2: break;
				case 3: board[r][c]=1; break;
				default: board[r][c]=0;
			}
		}
	}
	genNum++;
}

int noChange()
{
	int r,c;
	for(r=1;r<=25;r++)
		for(c=1;c<=75;c++)
			if(board[r][c]!=oldBoard[r][c])
				return 0;
	return 1;
}

int main()
{
	int option=0;
	load();
	show();
	while(option!=2)
	{
		if(allDead())
		{
			printf("All the cells are dead!\n");
			break;
		}
		if(noChange())
		{
			printf("No more changes.\n");
			break;
		}
		printf("1) Next generation\n2) Quit\nYour choice: ");
		if(scanf("%d",&option)!=1)
			break;
		if(option==1)
		{
			update();
			show();
		}
		else if(option!=2)
			printf("Not an option\n");
	}
	return 0;
}
