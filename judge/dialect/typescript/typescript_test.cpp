#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

TEST(TypescriptFunction, IsFoundBehindItsTypes) {
  for (const char* text : {
           "const isWinner: (a: number[], k: number) => number = (a, k) => 0",
           "const isWinner = <T,>(a: T[], k: number): number => 0",
           "let isWinner: { (a: number[]): -1 | 1 } | null = function (a) { return 1 }",
           "function isWinner<T extends { length: number }>(a: T): { n: 1 }['n'] { return 1 }",
           "class A<T extends {}> implements B<T> { private isWinner(a: T): a is never {} }",
           "class A { n: number\n static isWinner: Judge<Map<string, T[]>> = (a) => 0 }",
           "if (a[0]! / 2 < (b\n)) { c = d ? e() : f } const isWinner = (a: number[]) => 0",
       }) {
    EXPECT_EQ(wrap(named("typescript"), kWinner, {"f", text}).mismatch.value_or(""), "") << text;
  }
}

TEST(TypescriptFunction, IsRefusedForItsSyntaxAndNotForItsTypes) {
  expect_verdicts(
      "int", "4",
      {{"AC", "a.ts", "function twice(n: string): Unknown { return n * 2; }"},
       {"AC", "a=b#1%.ts", "function twice(n: number) { return 2 * n }\nexport = twice"},
       {"CE", "a.ts", "function twice(n: number): number { return n * ; }"}});
}

TEST_F(Building, TypescriptImportsInEveryForm) {
  folder.write("package.json", R"({"type": "module"})");
  folder.write("lib/index.ts", "export { one } from './one.js'; export default 2 as number");
  folder.write("lib/one.ts", "export const one: number = require('./data.json').one");
  folder.write("lib/one.js", "exports.one = 'stale'");
  folder.write("lib/data.json", R"({"one": 1})");
  folder.write("node_modules/kit/index.js", "module.exports = 3");
  folder.write("work/four.ts", "export const enum Count { Four = 4 }");
  const std::string imports =
      "import two, { one } from '../lib'\nimport three = require('kit')\n"
      "import { Count } from './four.ts'\nimport type { None } from './absent'\n";
  for (const char* rest : {"if (require.main === module) console.log(one, two, three, Count.Four)",
                           "console.log(one, two, three, await Count.Four)"}) {
    EXPECT_EQ(output_of({.path = folder.write("work/a.ts", imports + rest)}), "1 2 3 4\n");
  }
}

TEST_F(Building, TypescriptFieldsMayUseParameterProperties) {
  EXPECT_EQ(output_of({.path = folder.write("a.ts",
                                            "class A { size = this.n + 1; constructor(private n: "
                                            "number) {} }\nconsole.log(new A(2).size)")}),
            "3\n");
}

INSTANTIATE_TEST_SUITE_P(Typescript, Functions,
                         ::testing::Values(FunctionLanguage{
                             "typescript",
                             "if (tie) head!.next!.next!.next = head; return head!.next;"}));
INSTANTIATE_TEST_SUITE_P(Typescript, ProgrammersFunctions,
                         ::testing::Values(FunctionLanguage{"typescript"}));

}  // namespace
}  // namespace judge::dialect
