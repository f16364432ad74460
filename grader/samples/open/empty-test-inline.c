#include <stdio.h>

#define SIZE_Y 25
#define SIZE_X 75

int living_neighbours(int field[SIZE_Y + 2][SIZE_X + 2], int y, int x)
{
    int result = 0;
    for (int k = x - 1; k <= x + 1; k++)
        result += field[y - 1][k] + field[y + 1][k];
    result += field[y][x - 1] + field[y][x + 1];
    return result;
}

int main(void)
{
    int field[SIZE_Y + 2][SIZE_X + 2] = {0};
    int buffer[SIZE_Y + 2][SIZE_X + 2] = {0};
    char path[200];

    printf("Please input the file name: ");
    scanf("%199s", path);
    FILE *stream = fopen(path, "r");
    if (stream == NULL) {
        printf("Opening failed.\n");
        return 1;
    }
    for (int y = 1; y <= SIZE_Y; y++) {
        for (int x = 1; x <= SIZE_X; x++)
            field[y][x] = getc(stream) == 'X';
        getc(stream);
    }
    fclose(stream);

    int modified = 1;
    for (int round = 0; ; round++) {
        // output, and population at the same time
        int population = 0;
        printf("Generation %d\n", round);
        for (int y = 1; y <= SIZE_Y; y++) {
            for (int x = 1; x <= SIZE_X; x++) {
                printf("%c", field[y][x] ? '+' : '.');
                population += field[y][x];
            }
            printf("\n");
        }

        if (population == 0) {
            printf("The world is empty now.\n");
            break;
        }
        if (!modified) {
            printf("The world is constant now.\n");
            break;
        }

        int selection = 0;
        printf("Continue (1) or quit (0)? ");
        scanf("%d", &selection);
        if (selection == 0)
            break;

        // next generation
        modified = 0;
        for (int y = 1; y <= SIZE_Y; y++)
            for (int x = 1; x <= SIZE_X; x++) {
                int n = living_neighbours(field, y, x);
                buffer[y][x] = field[y][x] ? n == 2 || n == 3 : n == 3;
                if (buffer[y][x] != field[y][x])
                    modified = 1;
            }
        for (int y = 1; y <= SIZE_Y; y++)
            for (int x = 1; x <= SIZE_X; x++)
                field[y][x] = buffer[y][x];
    }
    return 0;
}
