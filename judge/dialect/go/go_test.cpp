#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

TEST_F(Building, GoImportsItsModulesPackages) {
  folder.write("go.mod", "module example.com/my\n\ngo 1.19\n");
  folder.write("a/a.go", "package a\nimport z \"example.com/my/z\"\nconst Two = z.One + 1");
  folder.write("a/a_test.go", "broken");
  folder.write("z/z.go", "package z\nconst One = 1");
  const std::filesystem::path file =
      folder.write("cmd/main.go",
                   "package main\nimport (\n\"example.com/my/a\"\n)\nfunc main() { print(a.Two) }");
  EXPECT_EQ(output_of({.path = file}), "2");
  folder.write("z/z.go", "package z\nconst One = typo");
  EXPECT_THAT(output_of({.path = file}), HasSubstr((folder / "z/z.go").string() + ":2:"));
}

TEST_F(Building, SeveralFilesOfGo) {
  folder.write("main.go", "package main\nfunc main() { print(twice(kOne), box{}.get()) }");
  folder.write("a.go", "package main\nconst (\n  kNone = iota\n  kOne\n)\ntype box struct{}");
  folder.write("b.go", "package main\nfunc twice(n int) int { return 2 * n }");
  folder.write("c.go", "package main\nfunc (b box) get() int { return 3 }");
  folder.write("d.go", "package main\nfunc twice() {}\nfunc main() {}");
  EXPECT_EQ(output_of({.path = folder / "main.go"}), "23");
}

INSTANTIATE_TEST_SUITE_P(Go, Functions,
                         ::testing::Values(FunctionLanguage{
                             "go", "if tie { head.Next.Next.Next = head }; return head.Next"}));

}  // namespace
}  // namespace judge::dialect
