#include "judge/search/warm.h"

#include <string>

#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "judge/dialect/wire.h"
#include "judge/search/warm_process.h"
#include "judge/testing/support.h"

namespace judge::search {
namespace {

class WarmFunction : public ::testing::Test {
 protected:
  static constexpr int kCalls = 300;

  // How many calls in a row one process answers. Each must get its own argument back.
  int calls_served(const std::string& name, int attempts, const std::string& language = "") const {
    const toolchain::Source source{.path = testing::source_path("testdata/stress/stateful/" + name),
                                   .language = language};
    const toolchain::Build build = exam.build_solution(source);
    EXPECT_TRUE(build.program) << build.diagnostics;
    const std::optional<toolchain::Program> program =
        warm_program(exam, source, build.program.value());
    if (!program) return 0;
    const spec::Call& call = *exam.problem().call();
    std::string calls;
    for (int n = 0; n < kCalls; ++n) calls += dialect::encode_call(call, base::Json::array({n}));
    WarmProcess process(machine.level.get(), *program, exam.limits_for(*program));
    int served = 0;
    // It vouches for no call that a slow start or a busy machine has delayed.
    while (served < kCalls && attempts-- > 0) {
      served = 0;
      for (const auto& reply : process.call(calls, kCalls)) {
        if (!reply) break;
        EXPECT_EQ(dialect::decode_result(call, *reply).value_or(base::Json()).dump(),
                  std::to_string(served++))
            << name;
      }
    }
    return served;
  }

  mutable toolchain::Machine machine{exec::choose_level(""), 1,
                                     toolchain::Cache(testing::shared_cache())};
  exam::Exam exam{machine, {.spec = spec::Spec::parse("call count(int n) -> int", "io.spec")}};
};

TEST_F(WarmFunction, FindsNothingOfEarlierCalls) {
  for (const char* name :
       {"count.c", "count.cpp", "count.py", "late_change.py", "in_library.py", "by_alias.py",
        "count.js", "count.go", "count.cs", "count.java", "count.kt"}) {
    EXPECT_EQ(calls_served(name, 10), kCalls) << name;
  }
  EXPECT_EQ(calls_served("count.py", 10, "pypy"), kCalls);
}

TEST_F(WarmFunction, IsNotUsedWhereItsStateCannotBePutBack) {
  for (const char* name : {"in_library.js", "in_file.py", "count.rs"})
    EXPECT_EQ(calls_served(name, 1), 0) << name;
  EXPECT_LE(calls_served("by_alias.js", 1), 1);
}

}  // namespace
}  // namespace judge::search
