#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

TEST_F(Building, RustFindsItsModulesAndEdition) {
  folder.write("work/one.rs", "pub mod deep;");
  folder.write("work/one/deep.rs", "pub const N: i32 = 1;");
  folder.write("lib/two.rs", "pub const N: i32 = include!(\"two.txt\");");
  folder.write("lib/two.txt", "2");
  const Build built = build({.path = folder.write("work/a.rs", R"(mod one;
      #[path = "../lib/two.rs"] mod two;
      fn main() {
        if let Some(n) = Some(one::deep::N) && cfg!(ONLINE_JUDGE) { print!("{} {}", n, two::N); }
      })")});
  // Chains of `let` came with Rust 1.88.
  if (!built.program && match(built.diagnostics, "E0658")) GTEST_SKIP() << "rustc is old";
  EXPECT_EQ(output_of(built), "1 2");
  EXPECT_THAT(built.notes, ElementsAre(HasSubstr("Rust 2024")));
}

INSTANTIATE_TEST_SUITE_P(Rust, Functions,
                         ::testing::Values(FunctionLanguage{"rust", "head.unwrap().next", false}));

}  // namespace
}  // namespace judge::dialect
