#include <stdio.h>
#define L 25
#define K 75

int count_alive(char t[L][K], int l, int k) {
	int res = 0;
	for (int dl = -1; dl <= 1; dl++)
		for (int dk = -1; dk <= 1; dk++) {
			int nl = l + dl;
			int nk = k + dk;
			if (dl == 0 && dk == 0) continue;
			if (nl >= 0 && nl < L && nk >= 0 && nk < K && t[nl][nk] == 'X') res++;
		}
	return res;
}

int is_dead_world(char t[L][K]) {
	for (int l = 0; l < L; l++)
		for (int k = 0; k < K; k++)
			if (t[l][k] == 'X') return 0;
	return 1;
}

void write_table(char t[L][K], int nr) {
	printf("\n>>> generation %d <<<\n", nr);
	for (int l = 0; l < L; l++) {
		for (int k = 0; k < K; k++) printf("%c", t[l][k] == 'X' ? 'X' : '_');
		printf("\n");
	}
}

int main() {
	char tab[L][K], tab2[L][K], fname[100], sign;
	int nr = 0;

	printf("Give file name: ");
	scanf("%99s", fname);
	FILE *h = fopen(fname, "r");
	if (!h) {
		printf("Problem with file\n");
		return 1;
	}
	for (int l = 0; l < L; l++)
		for (int k = 0; k < K; k++) fscanf(h, " %c", &tab[l][k]);
	fclose(h);
	write_table(tab, nr);

	for (;;) {
		if (is_dead_world(tab)) {
			printf("World is empty.\n");
			break;
		}
		printf("Next generation? y - yes, n - no: ");
		scanf("%c", &sign);
		if (sign == 'n') break;

		int differences = 0;
		for (int l = 0; l < L; l++)
			for (int k = 0; k < K; k++) {
				int a = count_alive(tab, l, k);
				tab2[l][k] = '.';
				if (a == 3 || (a == 2 && tab[l][k] == 'X')) tab2[l][k] = 'X';
				differences += tab2[l][k] != tab[l][k];
			}
		for (int l = 0; l < L; l++)
			for (int k = 0; k < K; k++) tab[l][k] = tab2[l][k];
		nr++;
		write_table(tab, nr);
		if (differences == 0) {
			printf("World is same like before.\n");
			break;
		}
	}
	return 0;
}
