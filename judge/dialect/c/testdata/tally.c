typedef struct {
    char* words[9];
    int counts[9], size, total;
} WordTally;

static int indexOf(WordTally* obj, char* word) {
    int i = 0;
    while (i < obj->size && strcmp(obj->words[i], word) != 0) i++;
    return i;
}

void wordTallyAdd(WordTally* obj, char* word, int times) {
    if (!*word) exit(77);
    int i = indexOf(obj, word);
    if (i == obj->size) obj->words[obj->size++] = word;
    obj->counts[i] += times;
    obj->total += times;
}

WordTally* wordTallyCreate(char** words, int wordsSize) {
    WordTally* obj = calloc(1, sizeof *obj);
    for (int i = 0; i < wordsSize; i++) wordTallyAdd(obj, words[i], 1);
    return obj;
}

int wordTallyCountOf(WordTally* obj, char* word) {
    return indexOf(obj, word) < obj->size ? obj->counts[indexOf(obj, word)] : 1;
}

double wordTallyMean(WordTally* obj) { return (double)obj->total / obj->size; }

int* wordTallyCounts(WordTally* obj, int* retSize) {
    *retSize = obj->size;
    return obj->counts;
}

void wordTallyFree(WordTally* obj) { free(obj); }
