CFLAGS = -std=gnu17 -Wall -Wextra -g -fsigned-char

life: life.c
	$(CC) $(CFLAGS) -o life life.c

run: life
	@./life

clean:
	rm -rf life life.dSYM

.PHONY: run clean
