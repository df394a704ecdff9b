#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

constexpr const char* kPythonKnot = "head.next.next.next = head if tie else None; return head.next";

TEST(ScriptFunction, MayBeDecorated) {
  expect_verdicts(
      "int", "4",
      {{"AC", "a.py", "class Solution:\n  @staticmethod\n  @cache\n  def twice(n): return 2 * n"},
       {"AC", "a.py",
        "class Solution:\n  @classmethod\n  @functools.lru_cache(None)\n  def twice(cls, n): "
        "return 2 * n"},
       {"AC", "a.py",
        "def given(f): return lambda n: f(n, 2)\n@given\ndef twice(n, k): return k * n"}});
}

TEST_F(Building, PythonMayWaitForAKeyAtItsEndButNotBefore) {
  const auto output = [&](const char* text) {
    return output_of({.path = folder.write("a.py", text)}, "7\n");
  };
  EXPECT_EQ(output("print(input())\ninput('Press Enter')  # Wait.\n"), "7\n");
  EXPECT_EQ(output("def main():\n  print(input())\n  input()\nmain()\n"), "7\n");
  EXPECT_THAT(output("input()\ninput()\nprint(1)\n"), HasSubstr("EOFError"));
  EXPECT_THAT(output("while True:\n  input()\n"), HasSubstr("EOFError"));
}

TEST_F(Building, PythonMayBeNamedAfterAModuleItImports) {
  const std::filesystem::path file =
      folder.write("heapq.py", "import heapq\nprint(heapq.nsmallest(1, [2, 1]))\n1/0");
  EXPECT_THAT(
      output_of({.path = file}),
      AllOf(HasSubstr("[1]\n"), HasSubstr("last):\n  File \"" + file.string() + "\", line 3")));
}

TEST_F(Building, PythonImportsItsOwnModulesAndReadsNothingElse) {
  folder.write("work/helper.py", "import sys\nfrom kit import deep\ndef twice(n): return 2 * n");
  folder.write("work/kit/__init__.py", "");
  folder.write("work/kit/deep.py", "from .other import *");
  folder.write("work/kit/other.py", "one = 1");
  folder.write("lib/near.py", "two = 2");
  folder.write("abs/far.py", "three = 3");
  folder.write("path/listed.py", "four = 4");
  folder.write("work/heapq.py", "print(input())");
  folder.write("work/statistics.py", "def five(): return 5");
  folder.write("work/unused.py", "");
  folder.write("work/1.out", "");
  const ScopedVariable path("PYTHONPATH", folder / "path");
  const std::filesystem::path file = folder.write(
      "work/a.py", "import os, sys, heapq\nsys.path.append('" + (folder / "abs").string() + R"(')
from pathlib import Path
ROOT = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(ROOT / "lib"))
from helper import twice, deep
import near, far as f, listed, statistics
print(twice(deep.one), near.two, f.three, listed.four, statistics.five(), heapq.nsmallest(1, [6]))
print(sorted(os.listdir(os.path.dirname(__file__))))
)");
  EXPECT_EQ(output_of({.path = file}),
            "2 2 3 4 5 [6]\n['a.py', 'helper.py', 'kit', 'statistics.py']\n");
  folder.write("lib/near.py", "\n1/0");
  EXPECT_THAT(output_of({.path = file}),
              HasSubstr((folder / "lib/near.py").string() + "\", line 2"));
}

TEST_F(Building, PythonImportsByAComputedName) {
  folder.write("work/part1.py", "value = 1");
  folder.write("work/kit/part2.py", "value = 2");
  folder.write("work/other.py", "print('\xB1\xE6'");
  EXPECT_EQ(output_of({.path = folder.write("work/a.py", R"(from importlib import import_module
name = "part"
print(import_module(name + "1").value, import_module(f"kit.{name}2").value)
)")}),
            "1 2\n");
}

INSTANTIATE_TEST_SUITE_P(Python, Functions,
                         ::testing::Values(FunctionLanguage{"python", kPythonKnot},
                                           FunctionLanguage{"pypy", kPythonKnot}));
INSTANTIATE_TEST_SUITE_P(Python, ProgrammersFunctions,
                         ::testing::Values(FunctionLanguage{"python"}));

}  // namespace
}  // namespace judge::dialect
