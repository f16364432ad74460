/* Linked last into the student's program: starts the driver, and fills in missing functions. */
#include "hooks.h"

void lifekit_serve(void);

__attribute__((constructor)) static void start(void)
{
    lifekit_serve();
}

#ifdef LIFEKIT_FALLBACKS /* From grading/build/hooks.py. */
LIFEKIT_FALLBACKS
#endif
