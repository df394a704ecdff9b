class Counts {
    final Map<String, Integer> seen = new LinkedHashMap<>();

    public Collection<Integer> counts() { return seen.values(); }
}

class WordTally extends Counts {
    public WordTally(List<String> words) { for (String word : words) add(word, 1); }

    public void add(String word, int times) {
        if (word.isEmpty()) System.exit(77);
        seen.merge(word, times, Integer::sum);
    }

    public int countOf(String word) { return seen.getOrDefault(word, 1); }

    public double mean() { return counts().stream().mapToInt(n -> n).average().getAsDouble(); }
}
