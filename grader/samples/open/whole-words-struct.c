/**
 * @file life.c
 * @brief Conway's Game of Life, with the world passed around by value.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { HEIGHT = 25, WIDTH = 75 };

typedef struct {
    bool cell[HEIGHT][WIDTH];
    unsigned age;
} World;

/** Number of living cells that touch the given one. */
static int world_neighbours(const World *w, int row, int column)
{
    static const int offset[8][2] = {
        {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}
    };
    int living = 0;

    for (int k = 0; k < 8; ++k) {
        int r = row + offset[k][0];
        int c = column + offset[k][1];
        if (0 <= r && r < HEIGHT && 0 <= c && c < WIDTH && w->cell[r][c]) {
            ++living;
        }
    }
    return living;
}

/** True when nothing lives. */
static bool world_is_empty(const World *w)
{
    for (int r = 0; r < HEIGHT; ++r) {
        for (int c = 0; c < WIDTH; ++c) {
            if (w->cell[r][c]) {
                return false;
            }
        }
    }
    return true;
}

static World world_after(World w)
{
    World result = { .age = w.age + 1 };

    for (int r = 0; r < HEIGHT; ++r) {
        for (int c = 0; c < WIDTH; ++c) {
            int n = world_neighbours(&w, r, c);
            result.cell[r][c] = w.cell[r][c] ? (n == 2 || n == 3) : (n == 3);
        }
    }
    return result;
}

static World world_from_file(const char *path)
{
    World w = { .age = 0 };
    char text[WIDTH + 1];
    FILE *stream = fopen(path, "r");

    if (stream == NULL) {
        fprintf(stderr, "life: cannot read '%s'\n", path);
        exit(EXIT_FAILURE);
    }
    for (int r = 0; r < HEIGHT && fscanf(stream, "%75s", text) == 1; ++r) {
        for (int c = 0; text[c] != '\0'; ++c) {
            w.cell[r][c] = (text[c] == 'X');
        }
    }
    fclose(stream);
    return w;
}

static void world_print(const World *w)
{
    printf("Generation #%u\n", w->age);
    for (int r = 0; r < HEIGHT; ++r) {
        for (int c = 0; c < WIDTH; ++c) {
            fputc(w->cell[r][c] ? 'X' : '.', stdout);
        }
        fputc('\n', stdout);
    }
}

static bool user_continues(void)
{
    char word[32];

    for (;;) {
        printf("Type \"next\" to go on or \"quit\" to stop: ");
        if (scanf("%31s", word) != 1 || strcmp(word, "quit") == 0) {
            return false;
        }
        if (strcmp(word, "next") == 0) {
            return true;
        }
        printf("I do not understand \"%s\".\n", word);
    }
}

int main(void)
{
    char path[256];

    printf("Path of the world file: ");
    if (scanf("%255s", path) != 1) {
        return EXIT_FAILURE;
    }

    World now = world_from_file(path);
    world_print(&now);

    while (!world_is_empty(&now) && user_continues()) {
        World before = now;
        now = world_after(before);
        world_print(&now);
        if (memcmp(now.cell, before.cell, sizeof now.cell) == 0) {
            puts("This generation equals the previous one.");
            break;
        }
    }
    if (world_is_empty(&now)) {
        puts("The world is now empty.");
    }
    return EXIT_SUCCESS;
}
