"""The C library's functions, by what they do."""

READING = {"scanf", "getchar", "gets", "fgets", "getline", "fgetc", "getc", "fscanf", "fread"}
PRINTING = {"printf", "puts", "putchar", "fputs", "fprintf", "putc", "fputc", "fwrite"}
