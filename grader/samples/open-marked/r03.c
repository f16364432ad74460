/*
 * Conway's Game of Life.
 * The world is a struct so it can be copied with =.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { HEIGHT = 25, WIDTH = 75 };

typedef struct {
    bool cell[HEIGHT][WIDTH];
    int age;
} World;

/* Anything outside the grid counts as dead. */
static bool alive_at(const World *w, int r, int c)
{
    if (r < 0 || c < 0 || r >= HEIGHT || c >= WIDTH)
        return false;
    return w->cell[r][c];
}

static int live_neighbours(const World *w, int r, int c)
{
    int total = 0;
    for (int dr = -1; dr <= 1; dr++)
        for (int dc = -1; dc <= 1; dc++)
            if ((dr != 0 || dc != 0) && alive_at(w, r + dr, c + dc))
                total++;
    return total;
}

static bool world_is_empty(const World *w)
{
    for (int r = 0; r < HEIGHT; r++)
        for (int c = 0; c < WIDTH; c++)
            if (w->cell[r][c])
                return false;
    return true;
}

static bool load(World *w, const char *path)
{
    char text[WIDTH + 8];
    FILE *file = fopen(path, "r");
    if (file == NULL)
        return false;
    for (int r = 0; r < HEIGHT && fgets(text, sizeof text, file); r++)
        for (int c = 0; c < WIDTH && text[c] != '\0'; c++)
            w->cell[r][c] = text[c] == 'X';
    fclose(file);
    return true;
}

static void border(void)
{
    putchar('+');
    for (int c = 0; c < WIDTH; c++)
        putchar('-');
    puts("+");
}

static void show(const World *w)
{
    border();
    for (int r = 0; r < HEIGHT; r++) {
        putchar('|');
        for (int c = 0; c < WIDTH; c++)
            putchar(w->cell[r][c] ? 'O' : ' ');
        puts("|");
    }
    border();
    printf("This is generation %d.\n", w->age);
}

static World evolve(const World *w)
{
    World result = *w;
    result.age++;
    for (int r = 0; r < HEIGHT; r++) {
        for (int c = 0; c < WIDTH; c++) {
            int n = live_neighbours(w, r, c);
            if (n < 2 || n > 3)
                result.cell[r][c] = false;
            else if (n == 3)
                result.cell[r][c] = true;
        }
    }
    return result;
}

int main(void)
{
    World world = {0};
    char input[300];

    printf("Which .dat file should I open?\n> ");
    if (!fgets(input, sizeof input, stdin))
        return 1;
    input[strcspn(input, "\n")] = '\0';
    if (!load(&world, input)) {
        perror(input);
        return 1;
    }

    show(&world);
    while (!world_is_empty(&world)) {
        printf("[Enter] next, [q] quit > ");
        if (!fgets(input, sizeof input, stdin) || input[0] == 'q')
            return 0;
        World next = evolve(&world);
        show(&next);
        if (memcmp(next.cell, world.cell, sizeof world.cell) == 0) {
            puts("Still life reached.");
            return 0;
        }
        world = next;
    }
    puts("No living cells are left.");
    return 0;
}
