#include <stdio.h>

char a[25][75];
char b[25][75];

int check(int x, int y)
{
int num = 0;
//up left
if (x != 0 && y != 0) { if (a[x-1][y-1] == 'X') num = num + 1; }
//up
if (x != 0) { if (a[x-1][y] == 'X') num = num + 1; }
//up right
if (x != 0 && y != 74) { if (a[x-1][y+1] == 'X') num = num + 1; }
//left
if (y != 0) { if (a[x][y-1] == 'X') num = num + 1; }
//right
if (y != 74) { if (a[x][y+1] == 'X') num = num + 1; }
//down left
if (x != 24 && y != 0) { if (a[x+1][y-1] == 'X') num = num + 1; }
//down
if (x != 24) { if (a[x+1][y] == 'X') num = num + 1; }
//down right
if (x != 24 && y != 74) { if (a[x+1][y+1] == 'X') num = num + 1; }
return num;
}

int check2()
{
int x, y, dots = 0;
for (x = 0; x < 25; x++)
for (y = 0; y < 75; y++)
if (a[x][y] == '.') dots++;
if (dots == 1875) return 1;
return 0;
}

int main()
{
int x, y, go, same, count;
char s[100];
FILE *f;
printf("enter file name\n");
scanf("%s", s);
f = fopen(s, "r");
if (f == NULL) { printf("wrong name\n"); return 0; }
for (x = 0; x < 25; x++) {
for (y = 0; y < 75; y++) {
a[x][y] = getc(f);
}
getc(f);
}
fclose(f);
count = 0;
printf("generation 0\n");
for (x = 0; x < 25; x++) {
for (y = 0; y < 75; y++) printf("%c", a[x][y]);
printf("\n");
}
if (check2() == 1) { printf("the world is empty\n"); return 0; }
printf("enter 1 to continue or 0 to quit\n");
scanf("%d", &go);
while (go == 1) {
    for (x = 0; x < 25; x++) {
    for (y = 0; y < 75; y++) {
        if (a[x][y] == 'X' && check(x, y) < 2) b[x][y] = '.';
        if (a[x][y] == 'X' && check(x, y) == 2) b[x][y] = 'X';
        if (a[x][y] == 'X' && check(x, y) == 3) b[x][y] = 'X';
        if (a[x][y] == 'X' && check(x, y) > 3) b[x][y] = '.';
        if (a[x][y] == '.' && check(x, y) == 3) b[x][y] = 'X';
        if (a[x][y] == '.' && check(x, y) != 3) b[x][y] = '.';
    }
    }
    same = 0;
    for (x = 0; x < 25; x++) {
    for (y = 0; y < 75; y++) {
        if (a[x][y] == b[x][y]) same++;
        a[x][y] = b[x][y];
    }
    }
    count++;
    printf("generation %d\n", count);
    for (x = 0; x < 25; x++) {
    for (y = 0; y < 75; y++) printf("%c", a[x][y]);
    printf("\n");
    }
    if (check2() == 1) { printf("the world is empty\n"); return 0; }
    if (same == 1875) { printf("its the same\n"); return 0; }
    printf("enter 1 to continue or 0 to quit\n");
    scanf("%d", &go);
}
return 0;
}
