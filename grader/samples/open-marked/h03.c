/*
 * Conway's Game of Life.
 * The world lives in a struct so that I can copy it with =
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

enum { HEIGHT = 25, WIDTH = 75 };
static const char FILE_LIVE = 'X';

typedef struct {
    bool cell[HEIGHT][WIDTH];
} World;

static bool read_world(const char *path, World *w)
{
    char line[WIDTH + 10];
    FILE *file = fopen(path, "r");
    if (!file)
        return false;
    for (int r = 0; r < HEIGHT && fgets(line, sizeof line, file); r++)
        for (int c = 0; c < WIDTH && line[c] != '\0'; c++)
            w->cell[r][c] = line[c] == FILE_LIVE;
    fclose(file);
    return true;
}

static int live_neighbours(const World *w, int r, int c)
{
    static const int dr[8] = {-1, -1, -1, 0, 0, 1, 1, 1};
    static const int dc[8] = {-1, 0, 1, -1, 1, -1, 0, 1};
    int total = 0;
    for (int k = 0; k < 8; k++) {
        int nr = r + dr[k];
        int nc = c + dc[k];
        if (nr >= 0 && nr < HEIGHT && nc >= 0 && nc < WIDTH && w->cell[nr][nc])
            total++;
    }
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

static World evolve(const World *w)
{
    World result;
    for (int r = 0; r < HEIGHT; r++) {
        for (int c = 0; c < WIDTH; c++) {
            int n = live_neighbours(w, r, c);
            result.cell[r][c] = w->cell[r][c] ? (n == 2 || n == 3) : n == 3;
        }
    }
    return result;
}

static void rule_line(void)
{
    putchar('+');
    for (int c = 0; c < WIDTH; c++)
        putchar('-');
    puts("+");
}

static void show(const World *w, int number)
{
    printf("Generation #%d\n", number);
    rule_line();
    for (int r = 0; r < HEIGHT; r++) {
        putchar('|');
        for (int c = 0; c < WIDTH; c++)
            putchar(w->cell[r][c] ? 'O' : ' ');
        puts("|");
    }
    rule_line();
}

int main(void)
{
    World now = {0};
    char input[300];

    printf("World file: ");
    if (!fgets(input, sizeof input, stdin))
        return 1;
    input[strcspn(input, "\r\n")] = '\0';
    if (!read_world(input, &now)) {
        perror(input);
        return 1;
    }

    for (int number = 0;; number++) {
        show(&now, number);
        if (world_is_empty(&now)) {
            puts("No cells are left: the world is empty.");
            break;
        }
        World later = evolve(&now);
        if (memcmp(&now, &later, sizeof now) == 0) {
            puts("This world will not change any more.");
            break;
        }
        printf("[Enter] next generation, [q] quit > ");
        if (!fgets(input, sizeof input, stdin) || input[0] == 'q')
            break;
        now = later;
    }
    return 0;
}
