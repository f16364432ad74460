/* Juego de la vida / Game of Life */
#include <stdio.h>

#define FILAS 25
#define COLUMNAS 75
#define VIVA 'X'
#define MUERTA '.'

int vecinos(int nf, int nc, char mundo[nf][nc], int f, int c){
    int cuenta=0;
    int i=f-1;
    while(i<=f+1){
        int j=c-1;
        while(j<=c+1){
            if(i>=0 && i<nf && j>=0 && j<nc && (i!=f || j!=c) && mundo[i][j]==VIVA){
                cuenta+=1;
            }
            j++;
        }
        i++;
    }
    return cuenta;
}

int vacio(int nf, int nc, char mundo[nf][nc]){
    int vivas=0;
    for(int i=0;i<nf;i++){
        for(int j=0;j<nc;j++){
            if(mundo[i][j]==VIVA) vivas+=1;
        }
    }
    return vivas<1;
}

/* shows one generation and calls itself for the following one */
void jugar(char mundo[FILAS][COLUMNAS], int numero){
    static char nuevo[FILAS][COLUMNAS];
    char tecla='n';
    int iguales=1;

    printf("Generation n. %d\n",numero);
    for(int i=0;i<FILAS;i++){
        fwrite(mundo[i],1,COLUMNAS,stdout);
        printf("\n");
    }
    if(vacio(FILAS,COLUMNAS,mundo)){
        printf("The world is empty, there is no more life\n");
        return;
    }
    printf("You want to continue? (s = yes, n = no): ");
    scanf(" %c",&tecla);
    if(tecla=='n') return;

    for(int i=0;i<FILAS;i++){
        for(int j=0;j<COLUMNAS;j++){
            int v=vecinos(FILAS,COLUMNAS,mundo,i,j);
            nuevo[i][j]=MUERTA;
            if(v==3 || (v==2 && mundo[i][j]==VIVA)) nuevo[i][j]=VIVA;
        }
    }
    for(int i=0;i<FILAS;i++){
        for(int j=0;j<COLUMNAS;j++){
            if(mundo[i][j]!=nuevo[i][j]){
                iguales=0;
                mundo[i][j]=nuevo[i][j];
            }
        }
    }
    if(iguales) printf("The world is equal to the previous one\n");
    else jugar(mundo,numero+1);
}

int main(void){
    char mundo[FILAS][COLUMNAS];
    char nombre[200];
    printf("Introduce the name of the file: ");
    scanf("%199s",nombre);
    FILE *archivo=fopen(nombre,"r");
    if(archivo!=NULL){
        for(int i=0;i<FILAS;i++){
            fscanf(archivo," %75c",mundo[i]);
        }
        fclose(archivo);
        jugar(mundo,0);
    }else{
        printf("The file doesn't exist\n");
    }
    return 0;
}
