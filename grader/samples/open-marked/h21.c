#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int height = 25;
int width = 75;

char **newWorld() {
    char **w = malloc(height * sizeof(char *));
    for (int i = 0; i < height; i++) {
        w[i] = malloc(width + 1);
        memset(w[i], '.', width);
        w[i][width] = '\0';
    }
    return w;
}

void freeWorld(char **w) {
    for (int i = 0; i < height; i++) free(w[i]);
    free(w);
}

int adjacent(char **w, int y, int x) {
    int adj = 0;
    for (int dy = -1; dy <= 1; dy++) {
        for (int dx = -1; dx <= 1; dx++) {
            if (dx == 0 && dy == 0) continue;
            if (y + dy < 0 || y + dy >= height) continue;
            if (x + dx < 0 || x + dx >= width) continue;
            if (w[y + dy][x + dx] == 'X') adj++;
        }
    }
    return adj;
}

int isBlank(char **w) {
    for (int i = 0; i < height; i++) {
        if (strstr(w[i], "X")) return 0;
    }
    return 1;
}

int equals(char **a, char **b) {
    int result = 0;
    for (int i = 0; i < height; i++) {
        if (strcmp(a[i], b[i]) == 0) {
            result = 1;
        } else {
            result = 0;
        }
    }
    return result;
}

char **step(char **w) {
    char **out = newWorld();
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int adj = adjacent(w, y, x);
            if (adj == 3 || (adj == 2 && w[y][x] == 'X')) out[y][x] = 'X';
        }
    }
    return out;
}

void output(char **w, int n) {
    printf("** Generation %d **\n", n);
    for (int i = 0; i < height; i++) printf("%s\n", w[i]);
}

int main() {
    char buf[256];
    printf("Load which file? ");
    scanf("%255s", buf);
    FILE *reader = fopen(buf, "r");
    if (reader == NULL) {
        printf("File not found: %s\n", buf);
        return 1;
    }
    char **world = newWorld();
    for (int i = 0; i < height; i++) fscanf(reader, "%75s", world[i]);
    fclose(reader);

    int n = 0;
    output(world, n);
    while (1) {
        if (isBlank(world)) {
            printf("World is empty, exiting.\n");
            break;
        }
        printf("next / quit: ");
        if (scanf("%255s", buf) != 1 || strcmp(buf, "quit") == 0) break;

        char **after = step(world);
        int finished = equals(world, after);
        world = after;
        output(world, ++n);
        if (finished && !isBlank(world)) {
            printf("World is static, exiting.\n");
            break;
        }
    }
    freeWorld(world);
    return 0;
}
