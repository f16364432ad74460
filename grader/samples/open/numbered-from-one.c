#include <stdbool.h>
#include <stdio.h>
#include <string.h>

typedef struct
{
    char rows[25][80];
    int number;
}
generation;

int neighbours(generation g, int r, int c);
bool empty(generation g);
void print(generation g);

int main(void)
{
    generation current = {0};
    current.number = 1;

    // Get file from user
    char filename[128];
    printf("File: ");
    scanf("%127s", filename);
    FILE *input = fopen(filename, "r");
    if (input == NULL)
    {
        printf("Could not open %s.\n", filename);
        return 1;
    }

    // Read rows
    for (int r = 0; r < 25; r++)
    {
        fgets(current.rows[r], 80, input);
        current.rows[r][75] = '\0';
    }
    fclose(input);
    print(current);

    while (true)
    {
        if (empty(current))
        {
            printf("Empty world!\n");
            return 0;
        }

        // Ask user
        char c;
        printf("(n)ext or (q)uit: ");
        scanf(" %c", &c);
        if (c == 'q')
        {
            return 0;
        }

        // Evolve
        generation previous = current;
        for (int r = 0; r < 25; r++)
        {
            for (int k = 0; k < 75; k++)
            {
                int n = neighbours(previous, r, k);
                if (n == 3)
                {
                    current.rows[r][k] = 'X';
                }
                else if (n != 2)
                {
                    current.rows[r][k] = '.';
                }
            }
        }
        current.number++;
        print(current);

        // Compare
        if (memcmp(previous.rows, current.rows, sizeof(current.rows)) == 0)
        {
            printf("Stable world!\n");
            return 0;
        }
    }
}

int neighbours(generation g, int r, int c)
{
    int n = 0;
    for (int i = r - 1; i <= r + 1; i++)
    {
        for (int j = c - 1; j <= c + 1; j++)
        {
            if (i < 0 || i > 24 || j < 0 || j > 74 || (i == r && j == c))
            {
                continue;
            }
            n += g.rows[i][j] == 'X';
        }
    }
    return n;
}

bool empty(generation g)
{
    for (int r = 0; r < 25; r++)
    {
        if (strspn(g.rows[r], ".") < 75)
        {
            return false;
        }
    }
    return true;
}

void print(generation g)
{
    printf("Generation %i\n", g.number);
    for (int r = 0; r < 25; r++)
    {
        printf("%s\n", g.rows[r]);
    }
}
