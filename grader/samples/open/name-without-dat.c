#include <stdio.h>
#include <string.h>

const int rows = 25;
const int cols = 75;

int vecinos(int rows, int cols, char m[rows][cols], int f, int c)
{
    int v = 0;
    for (int i = f - 1; i < f + 2; i++)
        for (int j = c - 1; j < c + 2; j++)
            if (i >= 0 && j >= 0 && i < rows && j < cols)
                if ((i != f || j != c) && m[i][j] == 'X')
                    v++;
    return v;
}

int vacio(int rows, int cols, char m[rows][cols])
{
    int vivos = 0;
    for (int i = 0; i < rows; i++)
        for (int j = 0; j < cols; j++)
            if (m[i][j] == 'X')
                vivos++;
    if (vivos == 0) return 1;
    else return 0;
}

void mostrar(int rows, int cols, char m[rows][cols], int gen)
{
    printf("Generation n. %d\n\n", gen);
    for (int i = 0; i < rows; i++)
    {
        for (int j = 0; j < cols; j++)
            printf("%c", m[i][j] == 'X' ? 'O' : '.');
        printf("\n");
    }
    printf("\n");
}

int main()
{
    char mundo[rows][cols], aux[rows][cols];
    char nombre[210];
    char op;
    int gen = 0, iguales = 0;

    printf("Write the name of the world (without .dat): ");
    scanf("%200s", nombre);
    strcat(nombre, ".dat");

    FILE *f = fopen(nombre, "r");
    if (f == NULL)
    {
        printf("The file %s not exists\n", nombre);
        return -1;
    }
    for (int i = 0; i < rows; i++)
    {
        fread(mundo[i], 1, cols, f);
        fscanf(f, " ");
    }
    fclose(f);

    mostrar(rows, cols, mundo, gen);
    while (!vacio(rows, cols, mundo) && !iguales)
    {
        printf("You want continue? [y/n] ");
        scanf(" %c", &op);
        if (op != 'y') break;

        // calculate in aux and after copy
        iguales = 1;
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++)
            {
                int v = vecinos(rows, cols, mundo, i, j);
                if (v == 3) aux[i][j] = 'X';
                else if (v == 2) aux[i][j] = mundo[i][j];
                else aux[i][j] = '.';
                if (aux[i][j] != mundo[i][j]) iguales = 0;
            }
        memcpy(mundo, aux, rows * cols);
        gen++;
        mostrar(rows, cols, mundo, gen);
    }
    if (vacio(rows, cols, mundo)) printf("The world is empty, the end.\n");
    if (iguales) printf("The world not changes more, the end.\n");
    return 0;
}
