/* The world is one long array; cell (r,c) lives at r*WIDE+c.
   Two buffers take turns being the current one. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TALL  25
#define WIDE  75
#define CELLS (TALL * WIDE)

int crowd(const char *w, int at)
{
    int r = at / WIDE, c = at % WIDE, n = 0;

    for (int k = 0; k < 9; k++) {
        int rr = r + k / 3 - 1, cc = c + k % 3 - 1;
        if (k != 4 && rr >= 0 && rr < TALL && cc >= 0 && cc < WIDE)
            n += w[rr * WIDE + cc];
    }
    return n;
}

int deserted(const char *w)
{
    return memchr(w, 1, CELLS) == NULL;
}

void paint(const char *w, long step)
{
    printf("Step %ld\n", step);
    for (int p = 0; p < CELLS; p++)
        printf("%c%s", w[p] ? '@' : '.', p % WIDE == WIDE - 1 ? "\n" : "");
}

int main(void)
{
    char name[FILENAME_MAX], reply[16];
    long step = 0;

    fputs("Starting pattern (.dat): ", stdout);
    if (!fgets(name, sizeof name, stdin)) return 1;
    name[strcspn(name, "\r\n")] = 0;

    FILE *in = fopen(name, "r");
    if (!in) { perror("fopen"); return 1; }

    char *front = calloc(CELLS, 1), *back = calloc(CELLS, 1);
    for (int p = 0, ch; p < CELLS && (ch = fgetc(in)) != EOF; )
        if (ch != '\n' && ch != '\r') front[p++] = (ch == 'X');
    fclose(in);

    paint(front, step);
    while (1) {
        if (deserted(front)) { puts("Empty world - stopping."); goto done; }

        fputs("More? [Y/n] ", stdout);
        if (!fgets(reply, sizeof reply, stdin) || *reply == 'n' || *reply == 'N') goto done;

        for (int p = 0; p < CELLS; p++)
            back[p] = (crowd(front, p) | front[p]) == 3;

        char *t = front; front = back; back = t;
        paint(front, ++step);

        if (!memcmp(front, back, CELLS)) { puts("Fixed point - stopping."); goto done; }
    }
done:
    free(front);
    free(back);
    return 0;
}
