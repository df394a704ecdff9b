# Counts words, starting from those given. mean() is the count per distinct word, and adding the
# empty word exits with code 77. The programs wrongly count 1 for a word that they have not seen.
class WordTally(string[] words) {
  add(string word, int times)
  countOf(string word) -> int
  mean() -> double
  counts() -> int[]
}
