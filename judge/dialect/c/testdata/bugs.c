/* Makes the mistake that the input names. A comment marks the line that is to blame for each. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int sign(int n) {
  if (n < 0) return -1;
  if (n > 10) return 1;
}  // return

int main(void) {
  char bug[32], small[4];
  int ten = 0, result = 0;
  if (scanf("%31s %d", bug, &ten) != 2) return 1;
  int* cells = calloc(ten, sizeof(int));
  if (!strcmp(bug, "heap")) result = cells[ten];  // heap
  if (!strcmp(bug, "copy")) result = puts(strcpy(small, bug));  // copy
  if (!strcmp(bug, "return")) result = sign(ten);
  if (!strcmp(bug, "logic")) result = sign(-ten);
  printf("%d\n", result);
  return 0;
}
