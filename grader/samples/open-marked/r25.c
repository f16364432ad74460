// Game of Life - homework
// sizes get passed around so I could test on a small board first
#include <stdio.h>

int get_neighbours(int h, int w, char b[h][w], int y, int x) {
    int res = 0;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            if (!dy && !dx) continue;
            if (y + dy < 0 || y + dy > h - 1) continue;
            if (x + dx < 0 || x + dx > w - 1) continue;
            res += b[y + dy][x + dx] == 'X' ? 1 : 0;
        }
    }
    //printf("%d %d -> %d\n", y, x, res);
    return res;
}

char check_empty(int h, int w, char b[h][w]) {
    for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) if (b[y][x] == 'X') return 'n';
    return 'y';
}

char fate(char cell, int n) {
    const char *if_alive = "..XX.....";
    const char *if_dead  = "...X.....";
    return cell == 'X' ? if_alive[n] : if_dead[n];
}

void show(int h, int w, char b[h][w], int g) {
    printf("\n>>> GEN %d <<<\n", g);
    for (int y = 0; y < h; y++) {
        fwrite(b[y], 1, w, stdout);
        printf("\n");
    }
    printf("\n");
}

int main() {
    int h = 25, w = 75;
    char b[h][w], b2[h][w];
    char fname[1000];
    int unused;

    printf("The Game of Life\n----------------\nfilename: ");
    scanf("%s", fname);
    FILE *f = fopen(fname, "r");
    if (!f) return 1;
    for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) fscanf(f, " %c", &b[y][x]);

    int g = 0;
    show(h, w, b, g);
    while (1) {
        char opt = 'b';
        printf("a) advance\nb) quit\n");
        scanf(" %c", &opt);
        if (opt == 'b') break;
        if (opt != 'a') { printf("a or b please\n"); continue; }

        int eq = 1;
        for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) {
            b2[y][x] = fate(b[y][x], get_neighbours(h, w, b, y, x));
            if (b2[y][x] != b[y][x]) eq = 0;
        }
        if (check_empty(h, w, b2) == 'y') { printf("all dead, world is empty\n"); break; }
        if (eq) { printf("stable\n"); break; }
        for (int y = 0; y < h; y++) for (int x = 0; x < w; x++) b[y][x] = b2[y][x];
        show(h, w, b, ++g);
    }
    fclose(f);
    return 0;
}
