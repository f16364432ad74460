#include <stdbool.h>
#include <stdio.h>
#include <string.h>

/* The size of the world. */
#define ROWS 25
#define COLS 75

/* The rules, as numbers of live neighbours. Change them and watch! */
#define BIRTH 3
#define SURVIVE_MIN 2
#define SURVIVE_MAX 3

#define ALIVE 'X'
#define DEAD '.'

int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col);
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2]);
bool is_empty(char world[ROWS + 2][COLS + 2]);

/* Returns how many of the eight cells around world[row][col] are alive. */
int count_neighbors(char world[ROWS + 2][COLS + 2], int row, int col)
{
    int n = 0;
    for (int k = col - 1; k <= col + 1; k++) {
        if (world[row - 1][k] == 'X') n++;
        if (world[row + 1][k] == 'X') n++;
    }
    if (world[row][col - 1] == 'X') n++;
    if (world[row][col + 1] == 'X') n++;
    return n;
}

/* Sets every cell of next to the generation after current, which stays as it is. */
void nextGeneration(char current[ROWS + 2][COLS + 2], char next[ROWS + 2][COLS + 2])
{
    memcpy(next, current, sizeof(char[ROWS + 2][COLS + 2]));
    for (int a = 1; a <= 25; a++) {
      for (int b = 1; b <= 75; b++) {
        int n = count_neighbors(current, a, b);
        if (n < 2 || n > 3) next[a][b] = '.';
        if (n == 3) next[a][b] = 'X';
      }
    }
}

/* Returns true if no cell of the world is alive. */
bool is_empty(char world[ROWS + 2][COLS + 2])
{
    int dots = 0;
    for (int a = 1; a <= 25; a++)
      for (int b = 1; b <= 75; b++)
        if (world[a][b] == '.') dots++;
    return dots == 25 * 75;
}

/* Fills the world from the named file. Returns false if it cannot. */
bool load_world(const char name[], char world[ROWS + 2][COLS + 2])
{
    FILE *f = fopen(name, "r");
    if (f == NULL) return false;
    int ch, a = 1, b = 1;
    while ((ch = getc(f)) != EOF) {
        if (ch == '\n') {
            a++;
            b = 1;
        }
        else if (ch == 'X' || ch == '.') {
            world[a][b] = ch;
            b++;
        }
    }
    fclose(f);
    return true;
}

/* Prints the generation's number and the world. */
void print_world(char world[ROWS + 2][COLS + 2], int generation)
{
    printf("generation %d\n", generation);
    for (int a = 1; a <= 25; a++) {
      for (int b = 1; b <= 75; b++) printf("%c", world[a][b]);
      printf("\n");
    }
}

/* Asks for a world and plays it. */
int main(void)
{
    /*
     * TODO: follow "The dialogue" in README.md, one step at a time.
     */
    char w1[27][77], w2[27][77];
    char s[64];
    memset(w1, '.', 27 * 77);
    memset(w2, '.', 27 * 77);
    printf("file: ");
    scanf("%s", s);
    if (!load_world(s, w1))
        return 1;
    int g = 0;
    while (1) {
        print_world(w1, g);
        if (is_empty(w1)) {
            printf("empty world\n");
            break;
        }
        printf("y/q? ");
        scanf("%s", s);
        if (s[0] == 'q') break;
        nextGeneration(w1, w2);
        memcpy(w1, w2, 27 * 77);
        g++;
    }
    return 0;
}
