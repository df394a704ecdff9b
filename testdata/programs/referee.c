// A checker or interactor, in either convention, that does what the words of its input file say.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define IS(name) (strcmp(action, name) == 0)

int main(int count, char **arguments) {
  const int kattis = arguments[3][strlen(arguments[3]) - 1] == '/';
  const int right = kattis ? 42 : 0, wrong = kattis ? 43 : 1;
  FILE *script = fopen(arguments[1], "r");
  char action[64], text[256], path[4096], heard[256];
  while (fscanf(script, " %63s%*[ ]%255[^\n]", action, text) == 2) {
    if (IS("tell")) puts(text), fflush(stdout);
    if (IS("expect") && (scanf("%255s", heard) != 1 || strcmp(heard, text) != 0)) {
      fprintf(stderr, "wrong answer: wanted %s", text);
      return wrong;
    }
    if (IS("count")) {
      for (int i = 0, reply; i < atoi(text); ++i) {
        printf("%d\n", i), fflush(stdout);
        if (scanf("%d", &reply) != 1 || reply != i) return wrong;
      }
    }
    if (IS("dawdle")) while (scanf("%255s", heard) == 1) puts("say yes"), fflush(stdout), usleep(20000);
    if (IS("drain")) while (fread(path, 1, sizeof path, stdin) > 0) continue;
    if (IS("close")) fclose(stdout);
    if (IS("pause")) usleep(1000 * (useconds_t)atoi(text));
    if (IS("note")) fputs(text, stderr);
    if (IS("stop")) return atoi(text);
    if (IS("abort")) abort();
    if (IS("result")) fputs(text, fopen(arguments[2], "w"));
    if (IS("same-as-answer")) {
      if (fscanf(fopen(arguments[2], "r"), "%255s", heard) != 1) return wrong;
      if (fscanf(fopen(arguments[3], "r"), "%255s", text) != 1 || strcmp(heard, text) != 0) return wrong;
    }
    if (strchr(action, '.') != NULL) {  // The name of a feedback file; | is a line break.
      for (char *bar; (bar = strchr(text, '|')) != NULL;) *bar = '\n';
      sprintf(path, "%s%s", arguments[3], action);
      fputs(text, fopen(path, "w"));
    }
  }
  return right;
}
