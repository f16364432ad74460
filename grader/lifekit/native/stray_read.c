/* Reads one byte past a block. A memory tool that does not stop at this is not working. */
#include <stdlib.h>

int main(int count, char **words)
{
    volatile char *block = calloc((size_t)count, 1);

    (void)words;
    if (block) {
        block[0] = block[count];
    }
    free((void *)block);
    return EXIT_SUCCESS;
}
