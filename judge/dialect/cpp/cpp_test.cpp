#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

TEST(Wrap, StartsCppWithTheHeaderThatIsPrecompiled) {
  const Wrapped wrapped = wrap(named("cpp"), kWinner, {"f", starter(named("cpp"), kWinner)});
  EXPECT_THAT(wrapped.files.at(1).text, ::testing::StartsWith("#include <bits/stdc++.h>\n"));
}

TEST(CppFunction, MayHaveLambdasThatTakeThis) {
  expect_verdicts("int", "4", {{"AC", "a.cpp", R"(
      int up(int n) { return n; }
      int twice(int n) {
        int left = n, sum = 0;
        {
          int steps[n + 1];
          fill_n(steps, n + 1, 1);
          auto up = [&](this auto&& up, pair<int, int> p) -> int {
            return p.first ? steps[p.first] + up({p.first - 1, 0}) : 0;
          };
          auto drain = [&](this const auto& self) -> void { if (left--) ++sum, self(); };
          drain();
          sum += up({n, 0});
        }
        return up(sum);
      })"}});
}

TEST_F(Building, SeveralFilesOfCpp) {
  folder.write(
      "main.cpp",
      printing_value("#include \"kit.h\"\n#define VALUE (kit::Box(2) + 1) * kit::Bag().get()"));
  folder.write("kit.h", R"(namespace kit {
      class Box { public: Box(int n); int operator+(int m) const; int n_; };
      struct Bag { int get(); }; })");
  folder.write("box.cpp", R"(#include "kit.h"
      namespace kit { Box::Box(int n) : n_{n} {} int Box::operator+(int m) const { return n_ + m; } })");
  folder.write("bag.cc", "#include \"kit.h\"\nint kit::Bag::get() { return 2; }");
  folder.write("leet.cpp", "class Solution { int get() { broken } };");
  EXPECT_EQ(output_of({.path = folder / "main.cpp"}), "6");
}

INSTANTIATE_TEST_SUITE_P(Cpp, Functions,
                         ::testing::Values(FunctionLanguage{
                             "cpp", "if (tie) head->next->next->next = head; return head->next;"}));
INSTANTIATE_TEST_SUITE_P(Cpp, ProgrammersFunctions, ::testing::Values(FunctionLanguage{"cpp"}));

}  // namespace
}  // namespace judge::dialect
