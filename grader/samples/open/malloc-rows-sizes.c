#include <stdio.h>
#include <stdlib.h>

char **make_board(int nr, int nc)
{
	char **b = malloc(nr * sizeof(char *));
	int i, j;

	if (b == NULL)
		exit(1);
	for (i = 0; i < nr; i++) {
		b[i] = malloc(nc);
		if (b[i] == NULL)
			exit(1);
		for (j = 0; j < nc; j++)
			b[i][j] = '.';
	}
	return b;
}

void free_board(char **b, int nr)
{
	while (nr-- > 0)
		free(b[nr]);
	free(b);
}

int nbrs(char **b, int nr, int nc, int r, int c)
{
	int i, j, n = 0;

	for (i = r - 1; i <= r + 1; i++)
		for (j = c - 1; j <= c + 1; j++)
			if (i >= 0 && i < nr && j >= 0 && j < nc)
				n += b[i][j] == 'X';
	return b[r][c] == 'X' ? n - 1 : n;
}

int empty(char **b, int nr, int nc)
{
	int i, j;

	for (i = 0; i < nr; i++)
		for (j = 0; j < nc; j++)
			if (b[i][j] == 'X')
				return 0;
	return 1;
}

/* caller frees the result */
char **successor(char **b, int nr, int nc, int *differs)
{
	char **s = make_board(nr, nc);
	int i, j, n;

	*differs = 0;
	for (i = 0; i < nr; i++)
		for (j = 0; j < nc; j++) {
			n = nbrs(b, nr, nc, i, j);
			if (n == 3 || (n == 2 && b[i][j] == 'X'))
				s[i][j] = 'X';
			if (s[i][j] != b[i][j])
				*differs = 1;
		}
	return s;
}

void dump(char **b, int nr, int nc)
{
	int i;

	for (i = 0; i < nr; i++) {
		fwrite(b[i], 1, nc, stdout);
		putchar('\n');
	}
}

int main(void)
{
	int nr = 25, nc = 75;
	int i, j, gen = 0, differs = 1;
	char path[256], key;
	char **b, **s;
	FILE *fp;

	printf("dat file? ");
	if (scanf("%255s", path) != 1 || (fp = fopen(path, "r")) == NULL) {
		fprintf(stderr, "cannot open file\n");
		return 1;
	}
	b = make_board(nr, nc);
	for (i = 0; i < nr; i++)
		for (j = 0; j < nc; j++)
			fscanf(fp, " %c", &b[i][j]);
	fclose(fp);

	for (;;) {
		printf("generation %d\n", gen++);
		dump(b, nr, nc);
		if (empty(b, nr, nc)) {
			printf("world is empty\n");
			break;
		}
		if (!differs)
			break;
		printf("c to continue, q to quit: ");
		if (scanf(" %c", &key) != 1 || key == 'q')
			break;
		s = successor(b, nr, nc, &differs);
		free_board(b, nr);
		b = s;
	}
	free_board(b, nr);
	return 0;
}
