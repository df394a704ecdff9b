#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static char *volatile kept;

static void use(size_t bytes) {
  kept = malloc(bytes);
  memset(kept, 1, bytes);
}

static int depth(int left) {
  volatile int frame[16] = {1};
  return left == 0 ? 0 : depth(left - 1) + frame[0];
}

static void *say_done(void *unused) {
  puts("done");
  return unused;
}

int main(void) {
  char word[64];
  if (scanf("%63s", word) != 1) return 2;
  if (!strcmp(word, "spin")) {
    for (;;) kept = word;
  } else if (!strcmp(word, "hoard")) {
    for (int i = 0; i < 1600; ++i) use(1000000);
  } else if (!strcmp(word, "grab")) {
    use(1600000000);
  } else if (!strcmp(word, "churn")) {
    for (int i = 0; i < 1000; ++i) use(1000000), free(kept);
    puts("done");
  } else if (!strcmp(word, "crash")) {
    *kept = 1;  // the crash
  } else if (!strcmp(word, "deep")) {
    printf("%d\n", depth(200000));
  } else if (!strcmp(word, "thread")) {
    pthread_t thread;
    pthread_create(&thread, NULL, say_done, NULL);
    pthread_join(thread, NULL);
  } else {
    int length = 0;
    for (const char *c = word; *c; ++c) length += (*c & 0xC0) != 0x80;
    printf("%s %d\n", word, length);
  }
}
