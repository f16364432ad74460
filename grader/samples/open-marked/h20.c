/*
 * Conway's Game of Life. README.md has the task.
 *
 * Each cell remembers what it is now and what it will be next.
 */
#include <stdio.h>

#define DOWN 25
#define ACROSS 75
#define LIVE_MARK 'X'

struct cell {
    int now;
    int next;
};

/* Number of live cells that touch this one. */
int touching(struct cell land[DOWN][ACROSS], int down, int across)
{
    int found = 0;
    int offsets[8][2] = { {-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1} };

    for (int k = 0; k < 8; k++) {
        int y = down + offsets[k][0];
        int x = across + offsets[k][1];
        if (y < 0 || y >= DOWN || x < 0 || x >= ACROSS) {
            continue;
        }
        found += land[y][x].now;
    }
    return found;
}

/* Is everything dead? */
_Bool barren(struct cell land[DOWN][ACROSS])
{
    for (int y = 0; y < DOWN; y++) {
        for (int x = 0; x < ACROSS; x++) {
            if (land[y][x].now == 1) {
                return 0;
            }
        }
    }
    return 1;
}

/* Plans every cell first, then changes them all together. */
void pass_time(struct cell land[DOWN][ACROSS], int *births, int *deaths)
{
    *births = 0;
    *deaths = 0;
    for (int y = 0; y < DOWN; y++) {
        for (int x = 0; x < ACROSS; x++) {
            int n = touching(land, y, x);
            land[y][x].next = land[y][x].now ? n > 1 && n < 4 : n == 3;
        }
    }
    for (int y = 0; y < DOWN; y++) {
        for (int x = 0; x < ACROSS; x++) {
            *births += land[y][x].next > land[y][x].now;
            *deaths += land[y][x].next < land[y][x].now;
            land[y][x].now = land[y][x].next;
        }
    }
}

void picture(struct cell land[DOWN][ACROSS])
{
    for (int y = 0; y < DOWN; y++) {
        for (int x = 0; x < ACROSS; x++) {
            fputs(land[y][x].now ? "\u2588" : "\u00b7", stdout);
        }
        fputs("\n", stdout);
    }
}

int main(void)
{
    struct cell land[DOWN][ACROSS];
    char typed[300], name[300];
    int births, deaths, age = 0;

    fprintf(stderr, "Which world would you like to see? ");
    if (fgets(typed, 300, stdin) == NULL || sscanf(typed, "%s", name) != 1) {
        return 1;
    }
    FILE *file = fopen(name, "r");
    if (file == NULL) {
        fprintf(stderr, "There is no file called %s.\n", name);
        return 1;
    }
    for (int y = 0; y < DOWN; y++) {
        fgets(typed, 300, file);
        for (int x = 0; x < ACROSS; x++) {
            land[y][x].now = typed[x] == LIVE_MARK;
        }
    }
    fclose(file);

    printf("Generation 0 (from the file)\n");
    picture(land);
    while (!barren(land)) {
        fflush(stdout);
        fprintf(stderr, "Press Enter to go on, or type stop: ");
        if (fgets(typed, 300, stdin) == NULL || typed[0] == 's') {
            return 0;
        }
        pass_time(land, &births, &deaths);
        age++;
        printf("Generation %d (%d born, %d died)\n", age, births, deaths);
        picture(land);
        if (births + deaths == 0) {
            printf("Nothing happens any more.\n");
            return 0;
        }
    }
    printf("The world is empty now.\n");
    return 0;
}
