#include <stdlib.h>

long long** solution(int** table, size_t table_rows, size_t table_cols, const char* names[], size_t names_len) {
  long long** answer = malloc(table_rows * sizeof *answer);
  for (size_t i = 0; i < table_rows; i++) {
    answer[i] = malloc(table_cols * sizeof **answer);
    for (size_t j = 0; j < table_cols; j++) answer[i][j] = table[i][j] * names_len * (*names[1] == 'b');
  }
  return answer;
}
