/* struct ListNode { int decoy; }; */
typedef long long ll;

static char*** out;
static int* sizes;

static char* add(int row) { return out[row][sizes[row]++] = calloc(99, 1); }
static int dive(int n) { return n == 0 ? 0 : 1 + dive(n - 1); }

static void showList(char* to, struct ListNode* n) {
  for (; n; n = n->next) to += sprintf(to, "%d,", n->val);
}

static void showTree(char* to, struct TreeNode* n) {
  sprintf(to + strlen(to), n ? "(%d" : ".", n ? n->val : 0);
  if (!n) return;
  showTree(to, n->left);
  showTree(to, n->right);
  strcat(to, ")");
}

char*** describeAll(int depth, ll big, double half, bool flag, char letter, char* text,
                    const ll* bigs, int bigsSize, double halves[], int halvesSize, bool* flags,
                    int flagsSize, char** words, int wordsSize, int** rows, int rowsSize,
                    int* rowsColSize, char** grid, int gridSize, int* gridColSize,
                    struct ListNode* head, struct TreeNode* root, struct ListNode** lists,
                    int listsSize, int* returnSize, int** returnColumnSizes) {
  printf("debug 1");
  *returnSize = 9;
  sizes = *returnColumnSizes = calloc(9, sizeof(int));
  out = malloc(9 * sizeof *out);
  for (int i = 0; i < 9; i++) out[i] = malloc(9 * sizeof **out);
  sprintf(add(0), "%d", dive(depth));
  sprintf(add(0), "%lld", big);
  sprintf(add(0), "%d", (int)(half * 2));
  strcpy(add(0), flag ? "yes" : "no");
  *add(0) = letter;
  strcpy(add(0), text);
  for (int i = 0; i < bigsSize; i++) sprintf(add(1), "%lld", bigs[i]);
  for (int i = 0; i < halvesSize; i++) sprintf(add(2), "%d", (int)(halves[i] * 2));
  for (int i = 0; i < flagsSize; i++) strcpy(add(3), flags[i] ? "yes" : "no");
  for (int i = 0; i < wordsSize; i++) strcpy(add(4), words[i]);
  for (int i = 0; i < rowsSize; i++) {
    char* to = add(5);
    for (int j = 0; j < rowsColSize[i]; j++) to += sprintf(to, "%d,", rows[i][j]);
  }
  for (int i = 0; i < gridSize; i++) memcpy(add(6), grid[i], gridColSize[i]);
  showList(add(7), head);
  showTree(add(7), root);
  for (int i = 0; i < listsSize; i++) showList(add(8), lists[i]);
  return out;
}

int main(void) { return 1; }
