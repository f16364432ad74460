/* life.c */
#include <stdio.h>

int cells[25][75], future[25][75];

int sum8(int i, int j)
{
    return cells[i-1][j-1] + cells[i-1][j] + cells[i-1][j+1] + cells[i][j-1]
         + cells[i][j+1] + cells[i+1][j-1] + cells[i+1][j] + cells[i+1][j+1];
}

int is_world_empty(void)
{
    int i, j, pop = 0;
    for (i=0; i<25; i++) for (j=0; j<75; j++) pop += cells[i][j];
    return !pop;
}

void generate(void)
{
    int i, j, s;
    for (i=1; i<24; i++)
        for (j=1; j<74; j++) {
            s = sum8(i, j);
            if (s == 3 || (s == 2 && cells[i][j] == 1)) future[i][j] = 1;
            else future[i][j] = 0;
        }
}

/* future becomes the present; gives the number of differences */
int shift(void)
{
    int i, j, diff = 0;
    for (i=0; i<25; i++)
        for (j=0; j<75; j++) {
            if (cells[i][j] != future[i][j]) diff++;
            cells[i][j] = future[i][j];
        }
    return diff;
}

int main(void)
{
    FILE *fp;
    char str[128];
    int i, j, gen = 0, diff = 1, cmd = 1;

    printf("Data file: ");
    scanf("%127s", str);
    if (!(fp = fopen(str, "r"))) { printf("Bad file\n"); return 1; }
    for (i=0; i<25; i++) {
        fscanf(fp, "%127s", str);
        for (j=0; j<75; j++) cells[i][j] = (str[j] == 'X');
    }
    fclose(fp);

    while (cmd == 1) {
        printf("\nGen. %d\n", gen);
        for (i=0; i<25; i++) {
            for (j=0; j<75; j++) printf("%d", cells[i][j]);
            printf("\n");
        }
        if (is_world_empty()) { printf("World empty!\n"); break; }
        if (diff == 0) { printf("World unchanged!\n"); break; }
        printf("[1] go on  [2] quit : ");
        scanf("%d", &cmd);
        generate();
        diff = shift();
        gen++;
    }
    return 0;
}
