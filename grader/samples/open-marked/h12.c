// Juego de la vida / Game of life
#include <stdio.h>

#define FILAS 25
#define COLUMNAS 75

int vecinos(char mundo[FILAS][COLUMNAS], int f, int c);
int vacio(char mundo[FILAS][COLUMNAS]);
int iguales(char a[FILAS][COLUMNAS], char b[FILAS][COLUMNAS]);
void copiar(char destino[FILAS][COLUMNAS], char origen[FILAS][COLUMNAS]);
void mostrar(char mundo[FILAS][COLUMNAS], int generacion);

int main() {
    char mundo[FILAS][COLUMNAS], anterior[FILAS][COLUMNAS];
    char nombre[150];
    int generacion = 0, opcion = 0, fin = 0;
    FILE *archivo;

    printf("Write the name of the file: ");
    scanf("%149s", nombre);
    archivo = fopen(nombre, "r");
    if (archivo == NULL) {
        printf("The file does not exist\n");
        return 1;
    }
    for (int f = 0; f < FILAS; f++) {
        for (int c = 0; c < COLUMNAS; c++) {
            fscanf(archivo, "%c", &mundo[f][c]);
        }
        fscanf(archivo, "\n");
    }
    fclose(archivo);

    mostrar(mundo, generacion);

    do {
        if (vacio(mundo)) {
            printf("The world is empty, there is no more life.\n");
            fin = 1;
        } else {
            printf("\nMENU\n1) Next generation\n2) Exit\nOption: ");
            if (scanf("%d", &opcion) != 1) {
                opcion = 2;
            }
            switch (opcion) {
                case 1:
                    copiar(anterior, mundo);
                    for (int f = 0; f < FILAS; f++) {
                        for (int c = 0; c < COLUMNAS; c++) {
                            int v = vecinos(anterior, f, c);
                            if (v == 3) {
                                mundo[f][c] = 'X';
                            } else if (v != 2) {
                                mundo[f][c] = '.';
                            }
                        }
                    }
                    generacion++;
                    mostrar(mundo, generacion);
                    if (iguales(mundo, anterior)) {
                        printf("This generation is equal to the previous.\n");
                        fin = 1;
                    }
                    break;
                case 2:
                    fin = 1;
                    break;
                default:
                    printf("Option not valid\n");
            }
        }
    } while (!fin);

    return 0;
}

int vecinos(char mundo[FILAS][COLUMNAS], int f, int c) {
    int cont = 0;
    for (int i = f - 1; i <= f + 1; i++) {
        for (int j = c - 1; j <= c + 1; j++) {
            int dentro = i >= 0 && j >= 0 && i < FILAS && j < COLUMNAS;
            int centro = i == f && j == c;
            if (dentro && !centro && mundo[i][j] == 'X') {
                cont++;
            }
        }
    }
    return cont;
}

int vacio(char mundo[FILAS][COLUMNAS]) {
    int resultado = 1;
    for (int f = 0; f < FILAS && resultado; f++) {
        for (int c = 0; c < COLUMNAS; c++) {
            if (mundo[f][c] == 'X') resultado = 0;
        }
    }
    return resultado;
}

int iguales(char a[FILAS][COLUMNAS], char b[FILAS][COLUMNAS]) {
    for (int f = 0; f < FILAS; f++) {
        for (int c = 0; c < COLUMNAS; c++) {
            if (a[f][c] != b[f][c]) return 0;
        }
    }
    return 1;
}

void copiar(char destino[FILAS][COLUMNAS], char origen[FILAS][COLUMNAS]) {
    for (int f = 0; f < FILAS; f++) {
        for (int c = 0; c < COLUMNAS; c++) {
            destino[f][c] = origen[f][c];
        }
    }
}

void mostrar(char mundo[FILAS][COLUMNAS], int generacion) {
    printf("\nGENERATION %d\n", generacion);
    for (int f = 0; f < FILAS; f++) {
        for (int c = 0; c < COLUMNAS; c++) {
            printf("%c ", mundo[f][c]);
        }
        printf("\n");
    }
}
