/* Life, with dynamic memory like in lecture 14 */
#include <stdio.h>
#include <stdlib.h>

#define ROWS 25
#define COLS 75

typedef int **World;

World createWorld(void) {
    World w = (World) malloc(ROWS * sizeof(int *));
    for (int i = 0; i < ROWS; i++)
        w[i] = (int *) calloc(COLS, sizeof(int));
    return w;
}

void destroyWorld(World w) {
    for (int i = 0; i < ROWS; i++)
        free(w[i]);
    free(w);
}

int aliveNeighbours(World w, int row, int col) {
    int alive = 0;
    for (int i = row - 1; i <= row + 1; i++) {
        if (i < 0 || i >= ROWS) continue;
        if (col > 0) alive += w[i][col - 1];
        if (i != row) alive += w[i][col];
        if (col < COLS - 1) alive += w[i][col + 1];
    }
    return alive;
}

int equalWorlds(World a, World b) {
    for (int i = 0; i < ROWS; i++)
        for (int j = 0; j < COLS; j++)
            if (a[i][j] != b[i][j]) return 0;
    return 1;
}

int emptyWorld(World w) {
    for (int i = 0; i < ROWS; i++)
        for (int j = 0; j < COLS; j++)
            if (w[i][j]) return 0;
    return 1;
}

World evolveWorld(World w) {
    World child = createWorld();
    for (int i = 0; i < ROWS; i++)
        for (int j = 0; j < COLS; j++) {
            int alive = aliveNeighbours(w, i, j);
            if (alive == 3) child[i][j] = 1;
            if (alive == 2) child[i][j] = w[i][j];
        }
    return child;
}

void displayWorld(World w, int generation) {
    printf("\033[H\033[J");
    printf("GAME OF LIFE - generation %d\n", generation);
    for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j < COLS; j++)
            putchar(w[i][j] ? 'X' : '.');
        putchar('\n');
    }
}

int main(void) {
    char name[150];
    printf("Enter a world file (.dat): ");
    scanf("%149s", name);
    while (getchar() != '\n');

    FILE *fp = fopen(name, "r");
    if (fp == NULL) {
        printf("Error: %s not found\n", name);
        return EXIT_FAILURE;
    }
    World world = createWorld();
    for (int i = 0; i < ROWS; i++) {
        char row[COLS + 3];
        fgets(row, sizeof(row), fp);
        for (int j = 0; j < COLS; j++)
            world[i][j] = (row[j] == 'X');
    }
    fclose(fp);

    int generation = 0, stuck = 0;
    while (1) {
        displayWorld(world, generation);
        if (emptyWorld(world)) { printf("The world is empty.\n"); break; }
        if (stuck) { printf("The world repeats itself.\n"); break; }

        char line[20];
        printf("ENTER = next generation, Q = quit\n");
        if (!fgets(line, 20, stdin) || line[0] == 'Q' || line[0] == 'q') break;

        World next = evolveWorld(world);
        stuck = equalWorlds(world, next);
        world = next;
        generation++;
    }
    destroyWorld(world);
    return EXIT_SUCCESS;
}
