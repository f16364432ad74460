// Life simulator. You can try several files in one run.

#include <stdio.h>
#include <string.h>

#define LINES 25
#define CHARS 75

typedef enum { DEAD, ALIVE } State;
typedef enum { USER_QUIT, DIED_OUT, FROZEN } Outcome;

// asks a yes/no question until it gets a proper answer
int confirm(const char *question) {
    char line[64];
    while (1) {
        printf("%s (y/n) ", question);
        if (fgets(line, sizeof(line), stdin) == NULL) return 0;
        if (line[0] == 'y' || line[0] == 'Y') return 1;
        if (line[0] == 'n' || line[0] == 'N') return 0;
    }
}

int loadDish(State dish[LINES][CHARS]) {
    char name[256], line[128];
    printf("File to load: ");
    if (fgets(name, sizeof(name), stdin) == NULL) return 0;
    strtok(name, "\n");

    FILE *src = fopen(name, "r");
    if (src == NULL) return 0;
    int ok = 1;
    for (int y = 0; y < LINES && ok; y++) {
        ok = fgets(line, sizeof(line), src) != NULL && strlen(line) >= CHARS;
        for (int x = 0; x < CHARS && ok; x++) {
            dish[y][x] = line[x] == 'X' ? ALIVE : DEAD;
        }
    }
    fclose(src);
    return ok;
}

int livingAround(int x, int y, State dish[LINES][CHARS]) {
    int dx[] = {0, 1, 1, 1, 0, -1, -1, -1};
    int dy[] = {-1, -1, 0, 1, 1, 1, 0, -1};
    int found = 0;
    for (int d = 0; d < 8; d++) {
        int nx = x + dx[d], ny = y + dy[d];
        if (nx < 0 || ny < 0 || nx >= CHARS || ny >= LINES) continue;
        if (dish[ny][nx] == ALIVE) found++;
    }
    return found;
}

int hasLife(State dish[LINES][CHARS]) {
    for (int y = 0; y < LINES; y++) {
        for (int x = 0; x < CHARS; x++) {
            if (dish[y][x] == ALIVE) return 1;
        }
    }
    return 0;
}

void render(State dish[LINES][CHARS], int n) {
    printf("\n[Generation %d]\n", n);
    for (int y = 0; y < LINES; y++) {
        for (int x = 0; x < CHARS; x++) putchar(".X"[dish[y][x]]);
        putchar('\n');
    }
}

Outcome simulate(State dish[LINES][CHARS]) {
    State old[LINES][CHARS];
    int n = 0;
    render(dish, n);
    while (hasLife(dish)) {
        if (!confirm("Keep going?")) return USER_QUIT;
        memcpy(old, dish, sizeof(old));
        for (int y = 0; y < LINES; y++) {
            for (int x = 0; x < CHARS; x++) {
                int k = livingAround(x, y, old);
                if (k != 2) dish[y][x] = (k == 3) ? ALIVE : DEAD;
            }
        }
        render(dish, ++n);
        if (memcmp(old, dish, sizeof(old)) == 0) return FROZEN;
    }
    return DIED_OUT;
}

int main(void) {
    State dish[LINES][CHARS];
    do {
        if (!loadDish(dish)) {
            printf("That file could not be loaded.\n");
            continue;
        }
        switch (simulate(dish)) {
            case DIED_OUT:  printf("Game over: the world is empty.\n"); break;
            case FROZEN:    printf("Game over: nothing changed.\n"); break;
            case USER_QUIT: printf("Game stopped.\n"); break;
        }
    } while (confirm("Another file?"));
    return 0;
}
