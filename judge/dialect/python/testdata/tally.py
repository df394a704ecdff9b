class WordTally:
    def __init__(self, words: List[str]):
        self.seen = Counter(words)

    def add(self, word: str, times: int) -> None:
        if not word:
            exit(77)
        self.seen[word] += times
        return self

    def countOf(self, word: str) -> int:
        return self.seen.get(word, 1)

    def mean(self) -> float:
        return sum(self.seen.values()) / len(self.seen)

    def counts(self) -> List[int]:
        return self.seen.values()
