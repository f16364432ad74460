/**
 * @file life.c
 * @brief Plays Conway's Game of Life on a world read from a file.
 */
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#define WORLD_ROWS 25
#define WORLD_COLS 75
#define CELL_ALIVE 'X'
#define CELL_DEAD '.'
#define BIRTH_COUNT 3
#define SURVIVE_COUNT 2
#define INPUT_SIZE 512

typedef struct { char at[WORLD_ROWS][WORLD_COLS]; } board_t;
typedef struct { int row; int col; } point_t;
typedef enum { PLAYING, USER_QUIT, DIED_OUT, STEADY } status_t;

/** Shows a prompt and reads one line without its newline. */
bool ask(const char *prompt, char *reply)
{
    fputs(prompt, stderr);
    if (fgets(reply, INPUT_SIZE, stdin) == NULL) {
        return false;
    }
    reply[strcspn(reply, "\r\n")] = '\0';
    return true;
}

/** Reads a board; false if the file is missing or short. */
bool board_load(board_t *board, const char *path)
{
    char line[INPUT_SIZE];
    int rows = 0;
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return false;
    }
    while (rows < WORLD_ROWS && fgets(line, INPUT_SIZE, file) && strlen(line) >= WORLD_COLS) {
        memcpy(board->at[rows++], line, WORLD_COLS);
    }
    fclose(file);
    return rows == WORLD_ROWS;
}

/** Whether a point is on the board. */
bool on_board(point_t p)
{
    return p.row >= 0 && p.row < WORLD_ROWS && p.col >= 0 && p.col < WORLD_COLS;
}

/** The number of live neighbours of a cell. */
int board_neighbours(const board_t *board, point_t centre)
{
    int count = 0;
    point_t p;
    for (p.row = centre.row - 1; p.row <= centre.row + 1; p.row++) {
        for (p.col = centre.col - 1; p.col <= centre.col + 1; p.col++) {
            bool is_centre = p.row == centre.row && p.col == centre.col;
            if (!is_centre && on_board(p) && board->at[p.row][p.col] == CELL_ALIVE) {
                count++;
            }
        }
    }
    return count;
}

/** Whether no cell is alive. */
bool board_is_empty(const board_t *board)
{
    return memchr(board->at, CELL_ALIVE, sizeof board->at) == NULL;
}

/** The generation after this one. */
board_t board_next(const board_t *board)
{
    board_t next;
    for (int r = 0; r < WORLD_ROWS; r++) {
        for (int c = 0; c < WORLD_COLS; c++) {
            point_t here = { r, c };
            int count = board_neighbours(board, here);
            bool stays = board->at[r][c] == CELL_ALIVE && count == SURVIVE_COUNT;
            next.at[r][c] = (stays || count == BIRTH_COUNT) ? CELL_ALIVE : CELL_DEAD;
        }
    }
    return next;
}

/** Draws a board with block characters. */
void board_draw(const board_t *board, int generation)
{
    printf("\nGeneration %d\n", generation);
    for (int r = 0; r < WORLD_ROWS; r++) {
        for (int c = 0; c < WORLD_COLS; c++) {
            fputs(board->at[r][c] == CELL_ALIVE ? "█" : "·", stdout);
        }
        putchar('\n');
    }
    fflush(stdout);
}

int main(void)
{
    char reply[INPUT_SIZE];
    board_t board;
    status_t status = PLAYING;

    if (!ask("World file: ", reply) || !board_load(&board, reply)) {
        fputs("That is not a world file.\n", stderr);
        return 1;
    }
    for (int generation = 0; status == PLAYING; generation++) {
        board_draw(&board, generation);
        if (board_is_empty(&board)) {
            status = DIED_OUT;
        } else if (!ask("Continue? [Y/n] ", reply) || reply[0] == 'n' || reply[0] == 'N') {
            status = USER_QUIT;
        } else {
            board_t next = board_next(&board);
            if (memcmp(&next, &board, sizeof board) == 0) {
                status = STEADY;
            }
            board = next;
        }
    }

    const char *messages[] = { "", "Goodbye.", "The world is empty.", "The world has stopped changing." };
    puts(messages[status]);
    return 0;
}
