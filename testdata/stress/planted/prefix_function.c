// spec: text: /[a-z]{1,1000000}/; word: /[a-z]{1,1000000}/
// How often a word occurs in a text.
#include <stdio.h>

#ifdef MISTAKE
#define FALL_BACK if
#else
#define FALL_BACK while
#endif

char text[1000001], word[1000001];
int border[1000001];

int main(void) {
  scanf("%s %s", text, word);
  for (int i = 1, k = 0; word[i]; ++i) {
    FALL_BACK(k > 0 && word[i] != word[k]) k = border[k - 1];
    border[i] = k += word[i] == word[k];
  }
  int count = 0;
  for (int i = 0, k = 0; text[i]; ++i) {
    while (k > 0 && text[i] != word[k]) k = border[k - 1];
    k += text[i] == word[k];
    count += !word[k];
  }
  printf("%d\n", count);
}
