/*
 * Conway's Game of Life.
 * The whole file is kept as one string, newlines and all, so printing is easy.
 */
#include <stdio.h>
#include <string.h>

#define ROWS 25
#define COLS 75
#define STRIDE (COLS + 1)
#define LEN (ROWS * STRIDE)
#define ALIVE 'X'
#define DEAD '.'

enum outcome { RUNNING, QUIT, EMPTY, STABLE };

/* The newline at the end of each row keeps the two sides apart. */
int count_adjacent(const char *text, int at)
{
    const int jumps[] = {-STRIDE - 1, -STRIDE, -STRIDE + 1, -1, 1, STRIDE - 1, STRIDE, STRIDE + 1};
    int count = 0;

    for (size_t i = 0; i < sizeof jumps / sizeof jumps[0]; i++) {
        int other = at + jumps[i];
        if (other >= 0 && other < LEN && text[other] == ALIVE)
            count++;
    }
    return count;
}

int has_no_cells(const char *text)
{
    return strchr(text, ALIVE) == NULL;
}

/* Shows a generation, asks, and makes the next one. */
enum outcome play_turn(char *text, unsigned number)
{
    char last[LEN + 1];
    char reply[80];

    printf("Generation %u\n%s\n", number, text);
    if (has_no_cells(text))
        return EMPTY;

    printf("Press <Return> to continue, anything else to quit: ");
    if (fgets(reply, sizeof reply, stdin) == NULL || reply[0] != '\n')
        return QUIT;

    strcpy(last, text);
    for (int at = 0; last[at] != '\0'; at++) {
        int count = count_adjacent(last, at);
        if (last[at] == ALIVE && (count < 2 || count > 3))
            text[at] = DEAD;
        else if (last[at] == DEAD && count == 3)
            text[at] = ALIVE;
    }
    return strcmp(last, text) == 0 ? STABLE : RUNNING;
}

int main(void)
{
    char text[LEN + 1] = "";
    char path[1024];
    enum outcome state = RUNNING;

    printf("Load world from: ");
    if (fgets(path, sizeof path, stdin) == NULL)
        return 1;
    strtok(path, "\n");

    FILE *handle = fopen(path, "r");
    if (handle == NULL) {
        printf("%s could not be opened.\n", path);
        return 1;
    }
    fread(text, 1, LEN, handle);
    fclose(handle);

    for (unsigned number = 0; state == RUNNING; number++)
        state = play_turn(text, number);

    switch (state) {
    case EMPTY:
        puts("Finished: the world is empty.");
        break;
    case STABLE:
        puts("Finished: two generations in a row were the same.");
        break;
    default:
        puts("Finished: you quit.");
    }
    return 0;
}
