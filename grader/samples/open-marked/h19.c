/* game of life using malloc like in lecture */
#include <stdio.h>
#include <stdlib.h>

#define N 25
#define M 75

char *new_world() {
    char *w = (char *) malloc(N * M * sizeof(char));
    if (w == NULL) exit(1);
    return w;
}

int get_count(char *w, int r, int c) {
    int i, j, cnt = 0;
    for (i = r - 1; i <= r + 1; i++) {
        for (j = c - 1; j <= c + 1; j++) {
            if (i < 0 || i > N) continue;
            if (j < 0 || j >= M) continue;
            if (i == r && j == c) continue;
            if (*(w + i * M + j) == 'X') cnt++;
        }
    }
    return cnt;
}

int is_dead(char *w) {
    char *p;
    for (p = w; p < w + N * M; p++) {
        if (*p == 'X') return 0;
    }
    return 1;
}

char *next_world(char *w) {
    char *nw = new_world();
    int i, j;
    for (i = 0; i < N; i++) {
        for (j = 0; j < M; j++) {
            int cnt = get_count(w, i, j);
            if (cnt == 3) *(nw + i * M + j) = 'X';
            else if (cnt == 2) *(nw + i * M + j) = *(w + i * M + j);
            else *(nw + i * M + j) = '.';
        }
    }
    return nw;
}

void dump(char *w, int gen) {
    int i;
    printf("generation %d:", gen);
    for (i = 0; i < N * M; i++) {
        if (i % M == 0) printf("\n");
        printf("%c", w[i]);
    }
    printf("\n");
}

int main() {
    char fname[128], opt;
    char *w, *nw;
    int i, gen = 0;
    FILE *fp;

    printf("give file name: ");
    scanf("%127s", fname);
    fp = fopen(fname, "r");
    if (!fp) {
        printf("fopen failed\n");
        return -1;
    }
    w = new_world();
    for (i = 0; i < N * M; i++) fscanf(fp, " %c", w + i);
    fclose(fp);

    while (1) {
        dump(w, gen++);
        if (is_dead(w)) {
            printf("world is empty, exiting\n");
            break;
        }
        printf("n for next, q for quit: ");
        scanf(" %c", &opt);
        if (opt == 'q') break;
        nw = next_world(w);
        if (nw == w) {
            printf("world is the same, exiting\n");
            break;
        }
        w = nw;
    }
    free(w);
    return 0;
}
