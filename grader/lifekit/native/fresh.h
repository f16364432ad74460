/* Included before the code that grading/build/fresh_memory.py has marked. See driver/fresh.c. */
#pragma GCC system_header

#define register /* Such a variable has no address. */

#define malloc lifekit_malloc
#define calloc lifekit_calloc
#define realloc lifekit_realloc
#define strdup lifekit_strdup
#define getline lifekit_getline
#define free lifekit_free
#define fclose lifekit_fclose
#define exit lifekit_exit

/* A compiler knows the types of these by their usual names, even where no header is included. */
void *malloc(__SIZE_TYPE__ size);
void *calloc(__SIZE_TYPE__ count, __SIZE_TYPE__ size);
void *realloc(void *block, __SIZE_TYPE__ size);
char *strdup(const char *text);

extern int lifekit_site;
void *lifekit_fresh(int site, char *is_filled, void *variable, __SIZE_TYPE__ size);
void *lifekit_opened(int site, void *file);
