#include <stdio.h>

#define ROW 25
#define COL 75

int check(char a[ROW][COL], int i, int j) {
    if (i < 0 || i > ROW - 1) return 0;
    if (j < 0 || j > COL - 1) return 0;
    if (a[i][j] == 'X') return 1;
    return 0;
}

//neighbor function
int neighborCount(char a[ROW][COL], int i, int j) {
    int total = check(a, i-1, j-1) + check(a, i-1, j) + check(a, i-1, j+1);
    total += check(a, i, j-1) + check(a, i, j+1);
    total += check(a, i+1, j-1) + check(a, i+1, j) + check(a, i+1, j+1);
    return total;
}

//empty function
int worldEmpty(char a[ROW][COL]) {
    int xs = 0;
    for (int i = 0; i < ROW; i++) {
        for (int j = 0; j < COL; j++) {
            xs += check(a, i, j);
        }
    }
    if (xs > 0) return 0;
    else return 1;
}

void print(char a[ROW][COL], int genNum) {
    printf("Gen %d\n", genNum);
    for (int i = 0; i < ROW; i++) {
        for (int j = 0; j < COL; j++) {
            printf("%c ", a[i][j]);
        }
        printf("\n");
    }
}

int nextGen(char a[ROW][COL], int genNum) {
    char b[ROW][COL];
    int same = 1;
    for (int i = 0; i < ROW; i++) {
        for (int j = 0; j < COL; j++) {
            int n = neighborCount(a, i, j);
            b[i][j] = '.';
            if (a[i][j] == 'X' && n == 2) b[i][j] = 'X';
            if (n == 3) b[i][j] = 'X';
        }
    }
    for (int i = 0; i < ROW; i++) {
        for (int j = 0; j < COL; j++) {
            if (a[i][j] != b[i][j]) same = 0;
            a[i][j] = b[i][j];
        }
    }
    genNum++;
    return same;
}

int main() {
    char a[ROW][COL];
    char file[200];
    int genNum = 0;
    int option;

    printf("Type the filename (ex. data/life1.dat): ");
    scanf("%s", file);
    FILE* ptr = fopen(file, "r");
    if (ptr == NULL) {
        printf("bad filename\n");
        return 0;
    }
    for (int i = 0; i < ROW; i++) {
        for (int j = 0; j < COL; j++) {
            fscanf(ptr, "%c", &a[i][j]);
        }
        fscanf(ptr, "\n");
    }

    while (1) {
        print(a, genNum);
        if (worldEmpty(a) == 1) {
            printf("World is empty!\n");
            return 0;
        }
        printf("1) Next generation\n2) Quit\nChoose: ");
        if (scanf("%d", &option) != 1) return 0;
        switch (option) {
            case 1:
                if (nextGen(a, genNum) == 1) {
                    printf("World is stuck!\n");
                    return 0;
                }
                break;
            case 2:
                printf("Bye\n");
                break;
            default:
                printf("Pick 1 or 2\n");
        }
    }
}
