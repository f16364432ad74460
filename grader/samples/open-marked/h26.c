#include <stdio.h>
#include <string.h>
// homework 6 life

char life[30][90];
char life2[30][90];

int function1(int y, int x) {
    // neighbors
    int total = 0;
    if (life[y - 1][x - 1] == 'X') { total = total + 1; }
    if (life[y - 1][x] == 'X') { total = total + 1; }
    if (life[y - 1][x + 1] == 'X') { total = total + 1; }
      if (life[y][x - 1] == 'X') { total = total + 1; }
      if (life[y][x + 1] == 'X') { total = total + 1; }
    if (life[y + 1][x - 1] == 'X') { total = total + 1; }
    if (life[y + 1][x] == 'X') { total = total + 1; }
    if (life[y + 1][x + 1] == 'X') { total = total + 1; }
    return total;
}

char function2() {
    // empty or not
    for (int y = 1; y < 26; y++) {
    for (int x = 1; x < 76; x++) {
        if (life[y][x] == 'X') { return 'n'; }
    }
    }
    return 'y';
}

int main() {
    char thing[200];
    int number = 0;
    printf("please type in the file name and then press enter\n");
    scanf("%s", thing);
    FILE *file;
    file = fopen(thing, "r");
    if (file == NULL) {
        printf("it didnt open\n");
        return 0;
    }
    for (int y = 1; y < 26; y++) {
        fscanf(file, "%s", &life[y][1]);
    }
    fclose(file);

    printf("generation 0\n");
    for (int y = 1; y < 26; y++) {
        printf("%s\n", &life[y][1]);
    }
    if (function2() == 'y') {
        printf("the world is empty\n");
        return 0;
    }

    while (1 == 1) {
    printf("do you want to see the next generation? type yes or no\n");
    if (scanf("%s", thing) == EOF) { return 0; }
    if (strcmp(thing, "no") == 0 || strcmp(thing, "No") == 0 || strcmp(thing, "NO") == 0 || strcmp(thing, "n") == 0) {
        printf("ok bye\n");
        return 0;
    }
        number = number + 1;
        for (int y = 1; y < 26; y++) {
            for (int x = 1; x < 76; x++) {
                if (life[y][x] == 'X' && function1(y, x) < 2) { life2[y][x] = '.'; }
                if (life[y][x] == 'X' && function1(y, x) == 2) { life2[y][x] = 'X'; }
                if (life[y][x] == 'X' && function1(y, x) == 3) { life2[y][x] = 'X'; }
                if (life[y][x] == 'X' && function1(y, x) > 3) { life2[y][x] = '.'; }
                if (life[y][x] == '.' && function1(y, x) == 3) { life2[y][x] = 'X'; }
                if (life[y][x] == '.' && function1(y, x) != 3) { life2[y][x] = '.'; }
            }
        }
        int samerows = 0;
        printf("generation %d\n", number);
        for (int y = 1; y < 26; y++) {
            if (strcmp(&life[y][1], &life2[y][1]) == 0) { samerows = samerows + 1; }
            strcpy(&life[y][1], &life2[y][1]);
            printf("%s\n", &life[y][1]);
        }
        if (function2() == 'y') {
            printf("the world is empty\n");
            return 0;
        }
        if (samerows == 25) {
            printf("the world is the same as before\n");
            return 0;
        }
    }
}
