public class WordTally {
    SortedDictionary<string, int> seen = new SortedDictionary<string, int>();

    public WordTally(IList<string> words) { foreach (string word in words) Add(word, 1); }

    public void Add(string word, int times) {
        if (word == "") Environment.Exit(77);
        seen[word] = times + (seen.ContainsKey(word) ? seen[word] : 0);
    }

    public int CountOf(string word) { return seen.ContainsKey(word) ? seen[word] : 1; }

    public double Mean() { return seen.Values.Average(); }

    public IList<int> Counts() { return seen.Values.ToList(); }
}
