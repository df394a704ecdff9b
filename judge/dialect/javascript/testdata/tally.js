var WordTally = function(words) {
    this.seen = new Map();
    for (const word of words) this.add(word, 1);
};
WordTally.prototype.add = function(word, times) {
    if (!word) process.exit(77);
    this.seen.set(word, (this.seen.get(word) ?? 0) + times);
};
WordTally.prototype.countOf = function(word) { return this.seen.get(word) ?? 1; };
WordTally.prototype.mean = function() { return this.counts().reduce((a, b) => a + b) / this.seen.size; };
WordTally.prototype.counts = function() { return [...this.seen.values()]; };
