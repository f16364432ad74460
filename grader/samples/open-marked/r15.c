/* Juego de la vida / Game of life */
#include <stdio.h>

#define FILAS 25
#define COLUMNAS 75
#define VIVA 'X'
#define MUERTA '.'

/* cuenta las vecinas vivas */
int vecinas(int f, int c, char mundo[FILAS][COLUMNAS]){
	int i, j, cont = 0;
	for(i = f-1; i <= f+1; i++){
		for(j = c-1; j <= c+1; j++){
			if(i >= 0 && j >= 0 && i <= FILAS-1 && j <= COLUMNAS-1){
				if((i != f || j != c) && mundo[i][j] == VIVA){
					cont++;
				}
			}
		}
	}
	return cont;
}

/* devuelve 1 si no hay celulas */
int vacio(char mundo[FILAS][COLUMNAS]){
	int i, j, res = 1;
	for(i = 0; i < FILAS && res; i++){
		for(j = 0; j < COLUMNAS && res; j++){
			res = mundo[i][j] == MUERTA;
		}
	}
	return res;
}

void mostrar(char mundo[FILAS][COLUMNAS], int gen){
	int i, j;
	printf("\nGeneration -> %i\n", gen);
	for(i = 0; i < FILAS; i++){
		printf("\t");
		for(j = 0; j < COLUMNAS; j++){
			printf("%c", mundo[i][j]);
		}
		printf("\n");
	}
}

void avanzar(char mundo[FILAS][COLUMNAS], int *igual){
	char aux[FILAS][COLUMNAS];
	int i, j, v;
	for(i = 0; i < FILAS; i++){
		for(j = 0; j < COLUMNAS; j++){
			aux[i][j] = mundo[i][j];
		}
	}
	*igual = 1;
	for(i = 0; i < FILAS; i++){
		for(j = 0; j < COLUMNAS; j++){
			v = vecinas(i, j, aux);
			if(aux[i][j] == VIVA && v == 2 || v == 3){
				mundo[i][j] = VIVA;
			}else{
				mundo[i][j] = MUERTA;
			}
			if(mundo[i][j] != aux[i][j]){
				*igual = 0;
			}
		}
	}
}

int main(void){
	char mundo[FILAS][COLUMNAS], nombre[250];
	int i, j, gen = 0, igual = 0, opcion = 1;
	FILE *fich;

	printf("Introduce the name of the file: ");
	scanf("%249s", nombre);
	fich = fopen(nombre, "rt");
	if(fich == NULL){
		printf("Error at opening the file\n");
	}else{
		for(i = 0; i < FILAS; i++){
			for(j = 0; j < COLUMNAS; j++){
				fscanf(fich, "%c ", &mundo[i][j]);
			}
		}
		fclose(fich);
		mostrar(mundo, gen);
		while(opcion != 0 && !igual && !vacio(mundo)){
			printf("Press 1 for continue or 0 for exit: ");
			if(scanf("%d", &opcion) != 1){
				opcion = 0;
			}
			if(opcion != 0){
				avanzar(mundo, &igual);
				gen++;
			}
			mostrar(mundo, gen);
		}
		if(vacio(mundo)){
			printf("The world is empty\n");
		}else if(igual){
			printf("The world is equal than the previous\n");
		}
	}
	return 0;
}
