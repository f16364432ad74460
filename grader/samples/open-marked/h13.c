#include <stdio.h>
#include <stdbool.h>

#define WORLD_HEIGHT 25
#define WORLD_WIDTH 75

struct game {
    char cell[WORLD_HEIGHT][WORLD_WIDTH];
    int generation;
};

// Reads the starting world. Gives back false if the file isn't there.
bool setup(struct game *g, char *filename) {
    FILE *file = fopen(filename, "r");
    if (file == NULL) {
        return false;
    }

    int row = 0;
    int col = 0;
    int c;
    while ((c = fgetc(file)) != EOF) {
        if (c == '\n') {
            row++;
            col = 0;
        } else if (row < WORLD_HEIGHT && col < WORLD_WIDTH) {
            g->cell[row][col] = c;
            col++;
        }
    }
    g->generation = 0;
    return true;
}

// 1 for a living cell, 0 for a dead one or off the map
int peek(struct game *g, int row, int col) {
    if (row < 0 || row >= WORLD_HEIGHT) return 0;
    if (col < 0 || col >= WORLD_WIDTH) return 0;
    return g->cell[row][col] == 'X';
}

int living_neighbors(struct game *g, int row, int col) {
    int above = peek(g, row - 1, col - 1) + peek(g, row - 1, col) + peek(g, row - 1, col + 1);
    int sides = peek(g, row, col - 1) + peek(g, row, col + 1);
    int below = peek(g, row + 1, col - 1) + peek(g, row + 1, col) + peek(g, row + 1, col + 1);
    return above + sides + below;
}

bool nobody_left(struct game *g) {
    for (int row = 0; row < WORLD_HEIGHT; row++) {
        for (int col = 0; col < WORLD_WIDTH; col++) {
            if (peek(g, row, col)) return false;
        }
    }
    return true;
}

// Moves forward one generation and says whether anything happened
bool tick(struct game *g) {
    struct game old = *g;
    bool something_happened = false;
    for (int row = 0; row < WORLD_HEIGHT; row++) {
        for (int col = 0; col < WORLD_WIDTH; col++) {
            int n = living_neighbors(&old, row, col);
            if (peek(&old, row, col) && n != 2 && n != 3) {
                g->cell[row][col] = '.';
                something_happened = true;
            }
            if (!peek(&old, row, col) && n == 3) {
                g->cell[row][col] = 'X';
                something_happened = true;
            }
        }
    }
    g->generation++;
    return something_happened;
}

void print_game(struct game *g) {
    printf("\n~~~ generation %d ~~~\n", g->generation);
    for (int row = 0; row < WORLD_HEIGHT; row++) {
        for (int col = 0; col < WORLD_WIDTH; col++) {
            printf("%s", peek(g, row, col) ? "O" : "-");
        }
        printf("\n");
    }
}

int main(void) {
    struct game g;
    char filename[256];

    printf("Input file? ");
    scanf("%255s", filename);
    if (!setup(&g, filename)) {
        printf("Couldn't open that one, sorry.\n");
        return 1;
    }
    print_game(&g);

    while (true) {
        if (nobody_left(&g)) {
            printf("The world is empty :(\n");
            return 0;
        }

        char input = 'q';
        printf("c = continue, q = quit: ");
        scanf(" %c", &input);
        if (input == 'q' || input == 'Q') {
            return 0;
        }

        bool active = tick(&g);
        print_game(&g);
        if (!active) {
            printf("The world is frozen.\n");
            return 0;
        }
    }
}
