import java.util.Arrays;

public long[][] solution(int[][] table, String[] names) {
  return Arrays.stream(table)
      .map(row -> Arrays.stream(row).mapToLong(one -> (long) one * names.length).toArray())
      .toArray(long[][]::new);
}
