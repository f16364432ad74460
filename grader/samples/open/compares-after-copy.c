/* Conway's life.
 * Step 1 load, step 2 loop, step 3 finish. */

#include <stdio.h>

#define DOWN    25
#define ACROSS  75

typedef char Sheet[DOWN][ACROSS];

int touching(Sheet s, int d, int a) {
        int found = 0;

        for (int dd = d - 1; dd <= d + 1; dd++)
                for (int aa = a - 1; aa <= a + 1; aa++)
                        if (dd >= 0 && dd < DOWN && aa >= 0 && aa < ACROSS && !(dd == d && aa == a))
                                found += (s[dd][aa] == 'X');
        return found;
}

int wiped_out(Sheet s) {
        for (int d = 0; d < DOWN; d++)
                for (int a = 0; a < ACROSS; a++)
                        if (s[d][a] == 'X')
                                return 0;
        return 1;
}

int matches(Sheet s, Sheet t) {
        int hits = 0;

        for (int d = 0; d < DOWN; d++)
                for (int a = 0; a < ACROSS; a++)
                        hits += (s[d][a] == t[d][a]);
        return hits == DOWN * ACROSS;
}

void work_out(Sheet from, Sheet into) {
        for (int d = 0; d < DOWN; d++)
                for (int a = 0; a < ACROSS; a++) {
                        int t = touching(from, d, a);
                        int lives = t == 3 || (t == 2 && from[d][a] == 'X');
                        into[d][a] = lives ? 'X' : '.';
                }
}

void transfer(Sheet from, Sheet into) {
        for (int d = 0; d < DOWN; d++)
                for (int a = 0; a < ACROSS; a++)
                        into[d][a] = from[d][a];
}

void present(Sheet s, int n) {
        for (int d = 0; d < DOWN; d++) {
                for (int a = 0; a < ACROSS; a++)
                        putchar(s[d][a]);
                putchar('\n');
        }
        printf("(generation %d)\n", n);
}

int main(void) {
        Sheet now, soon;
        char typed[200];
        int n = 0;

        /* step 1 */
        printf("Which world shall we use? ");
        scanf("%199s", typed);
        FILE *dat = fopen(typed, "r");
        if (dat == NULL) {
                printf("There is no file called %s.\n", typed);
                return 1;
        }
        for (int d = 0; d < DOWN; d++)
                fscanf(dat, " %75c", now[d]);
        fclose(dat);
        present(now, n);

        /* step 2 */
        while (!wiped_out(now)) {
                printf("Stop here? (y/n) ");
                scanf("%199s", typed);
                if (typed[0] == 'y')
                        break;
                work_out(now, soon);
                transfer(soon, now);
                present(now, ++n);
                if (!wiped_out(now) && matches(now, soon)) {
                        printf("That was the same as the last one.\n");
                        break;
                }
        }

        /* step 3 */
        if (wiped_out(now))
                printf("The world is empty.\n");
        printf("Cheerio.\n");
        return 0;
}
