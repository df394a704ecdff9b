// A standard library must work in the sandbox as it does outside.
#include <string>
#include <vector>

#include "judge/dialect/dialect.h"
#include "judge/testing/test_programs.h"
#include "judge/toolchain/building_test.h"

namespace judge::toolchain {
namespace {

class Libraries : public Building, public ::testing::WithParamInterface<std::string> {
 protected:
  std::string expect_the_same_at_every_level(const Source& source) {
    const Build built = build(source);
    level = exec::Level::kNone;
    std::string outside = output_of(built, "21\n");
    EXPECT_THAT(outside, ::testing::EndsWith("\nend\n"));
    for (const exec::Level confined : {exec::Level::kFull, exec::Level::kBasic}) {
      if (exec::obstacle_to(confined)) continue;  // The tests of exec report this.
      level = confined;
      EXPECT_EQ(output_of(built, "21\n"), outside) << exec::name_of(level);
    }
    return outside;
  }
};

std::vector<std::string> surveyed_dialects() {
  std::vector<std::string> names;
  for (const dialect::Dialect& dialect : dialect::dialects()) {
    if (!testing::test_program(dialect.name, "survey").empty()) names.emplace_back(dialect.name);
  }
  return names;
}

INSTANTIATE_TEST_SUITE_P(Surveys, Libraries, ::testing::ValuesIn(surveyed_dialects()),
                         [](const auto& test) { return test.param; });

TEST_P(Libraries, WorkAsTheyDoOutside) {
  expect_the_same_at_every_level({.path = testing::test_program(GetParam(), "survey")});
}

TEST_F(Libraries, IncludeTheDistributionsNumpy) {
  const ScopedVariable path("PATH", "/usr/bin:/bin");
  EXPECT_THAT(expect_the_same_at_every_level({.path = testing::test_program("python", "survey")}),
              HasSubstr("-> ([[0.5, 0.0], [0.0, 0.5]], "));
}

}  // namespace
}  // namespace judge::toolchain
