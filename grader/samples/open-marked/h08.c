// Life, with a frame round the board so you can see where the edges are
#include <stdio.h>
#include <stdbool.h>

#define H 25
#define W 75

const int DR[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
const int DC[8] = {-1, 0, 1, -1, 1, -1, 0, 1};

// two boards, take turns using them
bool boards[2][H][W];

int around(int which, int r, int c) {
    int n = 0;
    for (int k = 0; k < 8; k++) {
        int rr = r + DR[k], cc = c + DC[k];
        if (rr < 0 || rr >= H || cc < 0 || cc >= W) continue;
        if (boards[which][rr][cc]) n++;
    }
    return n;
}

int population(int which) {
    int p = 0;
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            p += boards[which][r][c];
    return p;
}

bool extinct(int which) {
    return population(which) == 0;
}

void rule(void) {
    putchar('+');
    for (int c = 0; c < W; c++) putchar('-');
    puts("+");
}

void render(int t) {
    rule();
    for (int r = 0; r < H; r++) {
        putchar('|');
        for (int c = 0; c < W; c++) putchar(boards[t % 2][r][c] ? '*' : ' ');
        puts("|");
    }
    rule();
    printf("Gen %d   (population %d)\n", t, population(t % 2));
}

int main(void) {
    char path[300];
    printf("Pattern to load (.dat): ");
    if (scanf("%299s", path) != 1) return 1;

    FILE *src = fopen(path, "r");
    if (!src) {
        printf("Can't read %s\n", path);
        return 1;
    }
    int k = 0, ch;
    while (k < H * W && (ch = fgetc(src)) != EOF) {
        if (ch == 'X' || ch == '.') {
            boards[0][k / W][k % W] = (ch == 'X');
            k++;
        }
    }
    fclose(src);

    int t = 0;
    bool moving = true;
    render(t);
    while (moving && !extinct(t % 2)) {
        char cmd;
        printf("(n)ext or (q)uit? ");
        if (scanf(" %c", &cmd) != 1 || cmd == 'q') return 0;
        if (cmd != 'n') continue;

        int from = t % 2, to = 1 - from;
        moving = false;
        for (int r = 0; r < H; r++) {
            for (int c = 0; c < W; c++) {
                int n = around(from, r, c);
                boards[to][r][c] = boards[from][r][c] ? (n == 2 || n == 3) : (n == 3);
                if (boards[to][r][c] != boards[from][r][c]) moving = true;
            }
        }
        render(++t);
    }
    puts(moving ? "Extinction! The world is empty." : "Still life reached.");
    return 0;
}
