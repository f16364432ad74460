/* Assignment 4: Life */
#include <stdio.h>

#define VERT 25
#define HORIZ 75
#define YES 'X'
#define NO '.'

int tally(char map[VERT][HORIZ], int v, int h);
int vacant(char map[VERT][HORIZ]);
int identical(char one[VERT][HORIZ], char two[VERT][HORIZ]);
void nextGen(char map[VERT][HORIZ], char out[VERT][HORIZ]);

int main(void) {
    char map[VERT][HORIZ], out[VERT][HORIZ], title[140];
    int v, h, gen = 0, option = 0;
    FILE *infile;

    printf("File to simulate: ");
    scanf("%139s", title);
    infile = fopen(title, "r");
    if (infile == NULL) {
        printf("Can't open it.\n");
        return 1;
    }
    for (v = 0; v < VERT; v++)
        for (h = 0; h < HORIZ; h++)
            fscanf(infile, " %c", &map[v][h]);
    fclose(infile);

    for (;; gen++) {
        printf("\tGeneration %d\n", gen);
        for (v = 0; v < VERT; v++) {
            printf("[");
            for (h = 0; h < HORIZ; h++)
                printf("%c", map[v][h]);
            printf("]\n");
        }
        if (vacant(map)) {
            printf("The map is empty, all cells are dead.\n");
            return 0;
        }
        printf("Continue (1) or quit (0)? ");
        scanf("%d", &option);
        if (!option)
            return 0;

        nextGen(map, out);
        if (identical(map, out)) {
            printf("The map is not changing anymore.\n");
            return 0;
        }
        for (v = 0; v < VERT; v++)
            for (h = 0; h < HORIZ; h++)
                map[v][h] = out[v][h];
    }
}

/* live neighbours of one cell */
int tally(char map[VERT][HORIZ], int v, int h) {
    int i, j, sum = 0;
    for (i = v - 1; i <= v + 1; i++)
        for (j = h - 1; j <= h + 1; j++)
            if (i >= 0 && i < VERT && j >= 0 && j < HORIZ && !(i == v && j == h))
                sum += map[i][j] == YES;
    return sum;
}

/* 1 when nothing lives */
int vacant(char map[VERT][HORIZ]) {
    int v, h;
    for (v = 0; v < VERT; v++)
        for (h = 0; h < HORIZ; h++)
            if (map[v][h] != NO)
                return 0;
    return 1;
}

/* 1 when the two maps match */
int identical(char one[VERT][HORIZ], char two[VERT][HORIZ]) {
    int v, h, match = 0;
    for (v = 0; v < VERT; v++) {
        match = 1;
        for (h = 0; h < HORIZ; h++) {
            if (one[v][h] != two[v][h]) {
                match = 0;
                break;
            }
        }
    }
    return match;
}

/* survival and birth */
void nextGen(char map[VERT][HORIZ], char out[VERT][HORIZ]) {
    int v, h;
    for (v = 0; v < VERT; v++)
        for (h = 0; h < HORIZ; h++) {
            int sum = tally(map, v, h);
            int survives = map[v][h] == YES && (sum == 2 || sum == 3);
            int born = map[v][h] == NO && sum == 3;
            out[v][h] = survives || born ? YES : NO;
        }
}
