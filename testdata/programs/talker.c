// An interactive solution that does what the interactor's words say. Every action is bounded.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define IS(name) (strcmp(action, name) == 0)

int main(void) {
  char action[64], text[256];
  while (scanf("%63s %255s", action, text) == 2) {
    if (IS("say")) puts(text), fflush(stdout);
    if (IS("mumble")) puts(text);
    if (IS("exit")) return atoi(text);
    if (IS("crash")) abort();
    if (IS("sleep")) sleep((unsigned)atoi(text));
    if (IS("flood")) for (long i = 0; i < 100000000; ++i) puts(text);
    if (IS("echo")) {
      for (int left = atoi(text), number; left > 0 && scanf("%d", &number) == 1; --left) {
        printf("%d\n", number), fflush(stdout);
      }
    }
  }
  return 0;
}
