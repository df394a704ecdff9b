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

TEST(CppFunction, MayHaveLambdasThatUseTablesOfVariableSize) {
  expect_verdicts("int", "4", {{"AC", "a.cpp", R"(
      const int N = 3;
      int corner(int table[][N]) { return table[0][0]; }
      class Solution {
        int member[N][N];
       public:
        int twice(int n) {
          int f[n + 1][n][2], fixed[N][N] = {{1}}, hidden[N][N] = {};
          auto clear = [&] { memset(f, -1, sizeof f); member[0][0] = 0; };
          auto up = [&](this auto&& up, int i) -> int {
            auto known = [&](int j) { return f[j][n - 1][1] != -1; };
            if (known(i)) return f[i][n - 1][1];
            return f[i][n - 1][1] = i ? up(i - 1) + corner(fixed) : 0;
          };
          auto own = [&] { vector<int> hidden{0}; return hidden[0]; };
          clear();
          up(n);
          return f[n][n - 1][1] - 2 * f[n][0][0] + own();
        }
      };)"}});
}

TEST(CppFunction, MayHaveTablesOfAnyTypeAndHideTheirNames) {
  expect_verdicts("int", "4", {{"AC", "a.cpp", R"(
      const int N = 2;
      class Solution {
       public:
        int twice(int n) {
          using T = int;
          T f[n][n];
          std::vector<int> lists[n][n];
          TreeNode* nodes[n][n];
          int a[N][N] = {}, b[N][N] = {};
          istringstream in("1");
          in >> f[0][0];
          auto one = [&, this] {
            nodes[0][0] = nullptr;
            return max({n * f[0][0] / n, int(lists[0][0].size())});
          };
          auto own = [&] { int* a[1] = {&n}; return *a[0]; };
          {
            deque<int> b[1] = {{1}};
            auto inner = [&] { return b[0][0]; };
            return own() + own() * one() * inner();
          }
        }
      };)"}});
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
