#include <stdio.h>

int neighbors(char world[25][75], int row, int col)
{
    int n = 0;
    int i, j;
    for(i = row-1; i <= row+1; i++)
        for(j = col-1; j <= col+1; j++)
            if(i >= 0 && i < 25 && j >= 0 && j < 75)
                if(!(i == row && j == col) && world[i][j] == 'X')
                    n++;
    return n;
}

int main(void)
{
    char world[25][75];
    char world2[25][75];
    char name[120];
    char input;
    int i, j, n;
    int generation = 0;
    int alive, changes;
    FILE *myfile;

    printf("What is the file called? ");
    scanf("%s", name);
    myfile = fopen(name, "r");
    if(myfile == NULL) {
        printf("File does not exist");
        return 0;
    }
    // read
    for(i = 0; i < 25; i++) {
        for(j = 0; j < 75; j++) {
            fscanf(myfile, " %c", &world[i][j]);
            world2[i][j] = '.';
        }
    }
    fclose(myfile);

    while(1) {
        // print
        alive = 0;
        printf("Generation %d:\n", generation);
        for(i = 0; i < 25; i++) {
            for(j = 0; j < 75; j++) {
              printf("%c", world[i][j]);
              if(world[i][j] == 'X') alive++;
            }
            printf("\n");
        }
        if(alive == 0) {
            printf("Everyone is dead, the world is empty\n");
            return 0;
        }

        printf("Do you want to continue (c) or stop (s)? ");
        scanf(" %c", &input);
        if(input == 's') return 0;

        // rules
        for(i = 0; i < 24; i++) {
            for(j = 0; j < 74; j++) {
                n = neighbors(world, i, j);
                if(world[i][j] == 'X') {
                    if(n == 2 || n == 3) world2[i][j] = 'X';
                    else world2[i][j] = '.';
                }
                else {
                    if(n == 3) world2[i][j] = 'X';
                    else world2[i][j] = '.';
                }
            }
        }
        // copy
        changes = 0;
        for(i = 0; i < 25; i++) {
            for(j = 0; j < 75; j++) {
                if(world[i][j] != world2[i][j]) changes++;
                world[i][j] = world2[i][j];
            }
        }
        if(changes == 0) {
            printf("Nothing changed\n");
            return 0;
        }
        generation++;
    }
}
