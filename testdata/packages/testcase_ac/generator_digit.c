#include <stdio.h>
#include <stdlib.h>

int main(int argc, char** argv) { printf("%d\n", argc > 1 ? (int)(strtoull(argv[1], 0, 10) % 10) : 0); }
