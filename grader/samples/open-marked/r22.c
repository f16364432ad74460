#include <stdio.h>
#include <string.h>

/* The whole file goes in one string, newlines and all.
   So a row is 76 long and printing is just one printf. */
#define ROWS 25
#define COLS 75
#define STRIDE (COLS + 1)
#define TOTAL (ROWS * STRIDE)

int neighbor_total(const char *text, int where)
{
    int jumps[8] = {-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1};
    int total = 0;
    for (int i = 0; i < 8; i++) {
        int other = where + jumps[i];
        /* off the side lands on a newline, which is never an X */
        if (other >= 0 && other < TOTAL && text[other] == 'X')
            total++;
    }
    return total;
}

int nothing_alive(const char *text)
{
    while (*text) {
        if (*text == 'X')
            return 0;
        text++;
    }
    return 1;
}

int main(void)
{
    char text[TOTAL + 1] = "";
    char last[TOTAL + 1] = "";
    char typed[256];
    int step = 0;

    puts("Name a world file and press enter.");
    if (scanf("%255s", typed) != 1)
        return 1;
    FILE *handle = fopen(typed, "r");
    if (handle == NULL) {
        puts("Could not open it.");
        return 1;
    }
    for (int r = 0; r < ROWS; r++) {
        fscanf(handle, "%75s", typed);
        strcat(text, typed);
        strcat(text, "\n");
    }
    fclose(handle);

    while (strcmp(text, last) != 0) {
        printf("Step %d\n%s", step, text);
        if (nothing_alive(text)) {
            puts("The world is empty, so we are finished.");
            return 0;
        }
        puts("More? yes/no");
        if (scanf("%255s", typed) != 1 || strcmp(typed, "no") == 0 || strcmp(typed, "n") == 0)
            return 0;

        strcpy(last, text);
        for (int i = 0; i < TOTAL; i++) {
            if (last[i] == '\n')
                continue;
            int n = neighbor_total(last, i);
            if (n != 2)
                text[i] = n == 3 ? 'X' : '.';
        }
        step++;
    }
    puts("That step gave the same world, so we are finished.");
    return 0;
}
