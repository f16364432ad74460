/* CS101 lab: Life. Make the terminal wide, cells are spaced so they look square */
#include <stdio.h>

#define Y_SIZE 25
#define X_SIZE 75

struct cell { int now; int later; };

struct cell land[Y_SIZE][X_SIZE];

/* first character of a line of input, throws away the rest */
int readKey( void ) {
    int first = getchar(), c = first;
    while ( c != '\n' && c != EOF ) c = getchar();
    return first;
}

int friendsOf( int y, int x ) {
    int friends = 0;
    for ( int v = y - 1; v <= y + 1; v++ )
        for ( int u = x - 1; u <= x + 1; u++ ) {
            int inside = v >= 0 && v < Y_SIZE && u >= 0 && u < X_SIZE;
            int me = v == y && u == x;
            if ( inside && !me ) friends += land[v][u].now;
        }
    return friends;
}

int nobodyHome( void ) {
    for ( int y = 0; y < Y_SIZE; y++ )
        for ( int x = 0; x < X_SIZE; x++ )
            if ( land[y][x].now ) return 0;
    return 1;
}

void plan( void ) {
    for ( int y = 0; y < Y_SIZE; y++ )
        for ( int x = 0; x < X_SIZE; x++ ) {
            int f = friendsOf( y, x );
            land[y][x].later = f == 3 || f + land[y][x].now == 3;
        }
}

int commit( void ) {
    int any = 0;
    for ( int y = 0; y < Y_SIZE; y++ )
        for ( int x = 0; x < X_SIZE; x++ ) {
            any |= land[y][x].now != land[y][x].later;
            land[y][x].now = land[y][x].later;
        }
    return any;
}

void picture( int n ) {
    printf( "\n~ Generation %d ~\n", n );
    for ( int y = 0; y < Y_SIZE; y++ ) {
        for ( int x = 0; x < X_SIZE; x++ )
            printf( land[y][x].now ? "X " : ". " );
        printf( "\n" );
    }
}

int main( void ) {
    char fn[200], c;
    int n = 0, active = 1;

    printf( "What file should I open? " );
    scanf( "%199s", fn );
    readKey();
    FILE *p = fopen( fn, "r" );
    if ( !p ) { printf( "Sorry, that didn't work.\n" ); return 1; }
    for ( int y = 0; y < Y_SIZE; y++ )
        for ( int x = 0; x < X_SIZE; x++ )
            if ( fscanf( p, " %c", &c ) == 1 ) land[y][x].now = c == 'X';
    fclose( p );

    do {
        picture( n++ );
        if ( nobodyHome() ) { printf( "There are no cells left.\n" ); break; }
        if ( !active ) { printf( "Nothing moves any more.\n" ); break; }
        printf( "Press x to exit, or any other key to carry on... " );
        int key = readKey();
        if ( key == 'x' || key == 'X' || key == EOF ) break;
        plan();
        active = commit();
    } while ( 1 );
    return 0;
}
