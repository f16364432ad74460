/*  Game of Life
 *  Needs a UTF-8 terminal.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <stdbool.h>

struct universe {
    size_t height, width;
    int generation;
    bool settled;
    bool *cells;
};

struct universe *universe_new(size_t height, size_t width)
{
    struct universe *u = calloc(1, sizeof *u);
    if (!u || !(u->cells = calloc(height * width, sizeof(bool)))) abort();
    u->height = height;
    u->width = width;
    return u;
}

void universe_delete(struct universe *u)
{
    free(u->cells);
    free(u);
}

/* size_t wraps round below zero, so one comparison covers both sides */
bool universe_get(const struct universe *u, size_t y, size_t x)
{
    return y < u->height && x < u->width && u->cells[y * u->width + x];
}

unsigned universe_count(const struct universe *u, size_t y, size_t x)
{
    unsigned n = 0;
    for (size_t a = 0; a < 3; a++)
        for (size_t b = 0; b < 3; b++)
            if (a != 1 || b != 1)
                n += universe_get(u, y + a - 1, x + b - 1);
    return n;
}

bool universe_void(const struct universe *u)
{
    size_t i = 0, size = u->height * u->width;
    while (i < size && !u->cells[i]) i++;
    return i == size;
}

void universe_step(struct universe *u)
{
    size_t size = u->height * u->width;
    bool *fresh = malloc(size * sizeof(bool));
    if (!fresh) abort();
    for (size_t y = 0; y < u->height; y++)
        for (size_t x = 0; x < u->width; x++) {
            unsigned n = universe_count(u, y, x);
            fresh[y * u->width + x] = n == 3 || (n == 2 && universe_get(u, y, x));
        }
    u->settled = memcmp(fresh, u->cells, size * sizeof(bool)) == 0;
    free(u->cells);
    u->cells = fresh;
    u->generation++;
}

bool universe_load(struct universe *u, const char *filename)
{
    FILE *file = fopen(filename, "r");
    if (!file) return false;
    size_t y = 0, x = 0;
    for (int ch; (ch = fgetc(file)) != EOF; ) {
        if (ch == '\n') { y++; x = 0; }
        else if (y < u->height && x < u->width) u->cells[y * u->width + x++] = ch == 'X';
    }
    fclose(file);
    return true;
}

void universe_draw(const struct universe *u)
{
    printf("\n\033[1mGeneration %d\033[0m\n", u->generation);
    for (size_t y = 0; y < u->height; y++) {
        for (size_t x = 0; x < u->width; x++)
            fputs(universe_get(u, y, x) ? "█" : "·", stdout);
        putchar('\n');
    }
}

bool ask(const char *prompt, char *into, int size)
{
    fputs(prompt, stdout);
    fflush(stdout);
    if (!fgets(into, size, stdin)) return false;
    into[strcspn(into, "\n")] = '\0';
    return true;
}

int main(void)
{
    char input[512];
    struct universe *u = universe_new(25, 75);

    if (!ask("Load which .dat file? ", input, sizeof input) || !universe_load(u, input)) {
        fputs("Loading failed.\n", stderr);
        universe_delete(u);
        return EXIT_FAILURE;
    }
    universe_draw(u);
    while (!universe_void(u) && !u->settled
           && ask("Return to advance, 'stop' to finish: ", input, sizeof input)
           && strcmp(input, "stop") != 0) {
        universe_step(u);
        universe_draw(u);
    }
    puts(universe_void(u) ? "The universe is empty." : u->settled ? "The universe is static." : "Bye.");
    universe_delete(u);
    return EXIT_SUCCESS;
}
