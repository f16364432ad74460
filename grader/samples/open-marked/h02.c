/*
 * life.c - Conway's Game of Life on a bounded 25 x 75 board.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEIGHT = 25, WIDTH = 75 };

typedef struct {
    bool alive[HEIGHT][WIDTH];
} World;

static bool load_world(const char *path, World *w) {
    FILE *in = fopen(path, "r");
    if (!in) {
        perror(path);
        return false;
    }
    char line[WIDTH + 8];
    for (int y = 0; y < HEIGHT; y++) {
        if (!fgets(line, sizeof line, in) || strlen(line) < WIDTH) {
            fprintf(stderr, "%s: line %d is too short\n", path, y + 1);
            fclose(in);
            return false;
        }
        for (int x = 0; x < WIDTH; x++) w->alive[y][x] = line[x] == 'X';
    }
    fclose(in);
    return true;
}

static bool alive_at(const World *w, int y, int x) {
    return y >= 0 && y < HEIGHT && x >= 0 && x < WIDTH && w->alive[y][x];
}

static int live_neighbours(const World *w, int y, int x) {
    int total = 0;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if (dy != 0 || dx != 0) total += alive_at(w, y + dy, x + dx);
    return total;
}

static bool world_is_empty(const World *w) {
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if (w->alive[y][x]) return false;
    return true;
}

static World evolve(const World *w) {
    World result;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int n = live_neighbours(w, y, x);
            result.alive[y][x] = n == 3 || (n == 2 && w->alive[y][x]);
        }
    }
    return result;
}

static void draw(const World *w, unsigned generation) {
    printf("=== Generation %u ===\n", generation);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) putchar(w->alive[y][x] ? 'X' : '.');
        putchar('\n');
    }
}

static bool user_wants_more(void) {
    char reply[64];
    printf("[Enter] next generation, [q] quit > ");
    fflush(stdout);
    return fgets(reply, sizeof reply, stdin) && reply[0] != 'q' && reply[0] != 'Q';
}

int main(void) {
    char path[512];
    World now;

    printf("World file: ");
    fflush(stdout);
    if (!fgets(path, sizeof path, stdin)) return EXIT_FAILURE;
    path[strcspn(path, "\r\n")] = '\0';
    if (!load_world(path, &now)) return EXIT_FAILURE;

    bool stable = false;
    for (unsigned generation = 0;; generation++) {
        draw(&now, generation);
        if (world_is_empty(&now)) {
            puts("The world is empty.");
            break;
        }
        if (stable) {
            puts("The world has reached a steady state.");
            break;
        }
        if (!user_wants_more()) break;

        World next = evolve(&now);
        stable = memcmp(&next, &now, sizeof now) == 0;
        now = next;
    }
    return EXIT_SUCCESS;
}
