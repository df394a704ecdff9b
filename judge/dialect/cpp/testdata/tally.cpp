class WordTally {
    map<string, int> seen;

public:
    WordTally(vector<string>& words) : seen() {
        for (auto& word : words) add(word, 1);
    }
    void add(const string& word, int times) {
        if (word.empty()) exit(77);
        seen[word] += times;
    }
    int countOf(string word) const { return seen.count(word) ? seen.at(word) : 1; }
    double mean();
    vector<int> counts() {
        vector<int> all;
        for (auto& entry : seen) all.push_back(entry.second);
        return all;
    }
};

double WordTally::mean() {
    const vector<int> all = counts();
    return accumulate(all.begin(), all.end(), 0.0) / all.size();
}
