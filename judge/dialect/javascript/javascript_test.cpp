#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

TEST(ScriptFunction, HasLeetCodesQueuesInBothVersions) {
  const auto twice = [](const std::string& body) { return "function twice(n) { " + body + " }"; };
  expect_verdicts(
      "int[]", "[1,2,3]",
      {{"AC", "a.js",
        twice("const q = MinPriorityQueue.fromArray([3, 9, 1, n]), all = [];"
              "if (q.contains((x) => x > 8)) q.remove((x) => x > 8);"
              "for (const x of q) all.push(x); return q.isEmpty() && all;")},
       {"AC", "a.js",
        twice("const q = new MaxPriorityQueue(); for (const x of [3, 1, n]) q.enqueue(x, -x);"
              "return q.toArray().map((x) => x.element);")},
       {"AC", "a.js",
        twice("const q = new MinPriorityQueue().enqueue(3).enqueue(1);"
              "return [q.dequeue().element, n, q.front().priority];")},
       {"AC", "a.js",
        twice("const { Queue } = require('@datastructures-js/queue');"
              "return new Queue([1, n]).clone().push(3).toArray();")}});
}

TEST(ScriptFunction, HasSomeOfLodashAndTheSearchTrees) {
  expect_verdicts(
      "int[]", "[1,3,5,1,2]",
      {{"AC", "a.js",
        "const twice = (n) => [_.sortedIndex([1, n, n], n), _.sortedLastIndex([1, n, n, 4], n),"
        "_.sum([n, 3]), _.minBy([[7, 1], [n, 3]], 1)[1], _.max([1, n])];"},
       {"AC", "a.js",
        "function twice(n) { const t = new AvlTree((a, b) => a - b);"
        "for (const x of [5, 3, n, 1, 3, 9]) t.insert(x);"
        "return t.remove(9) && !t.remove(4) && !t.ceil(6) && t.count() == 4 && [t.min(), "
        "t.upperBound(n, false), t.max(), t.floor(n, false), t.floor(n)].map((x) => x.getValue()); "
        "}"}});
}

TEST_F(Building, JavascriptRequiresAndImports) {
  folder.write("lib/index.js", "exports.one = require('./data.json').one");
  folder.write("lib/data.json", R"({"one": 1})");
  folder.write("node_modules/kit/package.json", R"({"main": "dist/kit.js"})");
  folder.write("node_modules/kit/dist/kit.js", "module.exports = 2");
  const std::string far = folder.write("far/three.js", "module.exports = 3");
  EXPECT_EQ(output_of({.path = folder.write("work/a.js",
                                            "console.log(require('../lib').one, require('kit'), "
                                            "require('" +
                                                far + "'))")}),
            "1 2 3\n");
  folder.write("work/four.mjs", "export const four = 4");
  EXPECT_EQ(output_of({.path = folder.write(
                           "work/b.mjs", "import { four } from './four.mjs'\nconsole.log(four)")}),
            "4\n");
  folder.write("work/part5.js", "module.exports = 5");
  EXPECT_EQ(output_of({.path = folder.write("work/c.js",
                                            "const n = 5; console.log(require(`./part${n}`), "
                                            "require('../far/' + ['three'][n - 5]))")}),
            "5 3\n");
}

INSTANTIATE_TEST_SUITE_P(Javascript, Functions,
                         ::testing::Values(FunctionLanguage{
                             "javascript",
                             "if (tie) head.next.next.next = head; return head.next;"}));
INSTANTIATE_TEST_SUITE_P(Javascript, ProgrammersFunctions,
                         ::testing::Values(FunctionLanguage{"javascript"}));

}  // namespace
}  // namespace judge::dialect
