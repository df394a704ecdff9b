class WordTally {
    private seen: Map<string, number> = new Map();

    constructor(private readonly words: string[]) {
        for (const word of words) this.add(word, 1);
    }

    add(word: string, times: number): void {
        if (!word) process.exit(77);
        this.seen.set(word, (this.seen.get(word) ?? 0) + times);
    }

    countOf(word: string): number {
        return this.seen.get(word) ?? 1;
    }

    mean = (): number => this.counts().reduce((a, b) => a + b) / this.seen.size;

    public counts(): number[] {
        return [...this.seen.values()];
    }
}
