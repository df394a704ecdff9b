#include "judge/stress/screen.h"

#include <limits>

#include <gtest/gtest.h>

#include "judge/stress/warm.h"
#include "judge/testing/support.h"

namespace judge::stress {
namespace {

class WarmTest : public ::testing::Test {
 protected:
  static lang::Source sample(const std::string& name, std::vector<std::string> flags = {}) {
    return {.path = testing::source_path("testdata/stress/" + name), .flags = std::move(flags)};
  }

  lang::Program build(const lang::Source& source) const {
    return exam.build_solution(source).program.value();
  }

  Resident resident_of(const lang::Source& source) const {
    return {machine.level,
            warm_program(exam, source, build(source)).value(),
            {.memory_bytes = 128 * base::kMiB}};
  }

  // A run that a busy machine delays gives nothing, so a few are tried.
  static std::optional<std::string> output_of(Resident& resident, const std::string& input,
                                              int attempts = 100) {
    std::optional<std::string> output;
    while (!output && attempts-- > 0) {
      resident.begin(input);
      output = resident.finish();
    }
    return output;
  }

  grade::Machine machine{exec::choose_level(""), 1, lang::Cache(testing::shared_cache())};
  grade::Exam exam{machine, {.reference = problem::ProgramFile{sample("sum.c").path}}};
};

TEST_F(WarmTest, EachRunStartsFromNothingInEveryRuntime) {
  for (const char* name : {"sum.c", "sum.py", "Sum.java"}) {
    Resident resident = resident_of(sample(name));
    EXPECT_EQ(output_of(resident, "2\n10 20\n"), "30\n") << name;
    EXPECT_EQ(output_of(resident, "1\n5\n"), "5\n") << name;
    EXPECT_EQ(output_of(resident, "x y", 1), std::nullopt) << name;
    EXPECT_EQ(output_of(resident, "1\n6\n"), "6\n") << name;
  }
}

TEST_F(WarmTest, VouchesForNoRunThatNearsALimit) {
  for (const auto& [flag, input] :
       {std::pair("-DHANGS", "3\n1 1 1\n"), {"-DHOARDS", "1\n777\n"}, {"-DFLOODS", "1\n777\n"}}) {
    Resident resident = resident_of(sample("sum.c", {flag}));
    EXPECT_EQ(output_of(resident, "1\n5\n"), "5\n") << flag;
    EXPECT_EQ(output_of(resident, input, 1), std::nullopt) << flag;
    EXPECT_EQ(output_of(resident, "1\n6\n"), "6\n") << flag;
  }
}

TEST_F(WarmTest, AProgramThatStartsProcessesStaysFresh) {
  const testing::Folder folder;
  const lang::Source source{.path = folder.write("a.py", "import os\nos.system('pause')\n")};
  EXPECT_FALSE(warm_program(exam, source, build(source)).has_value());
}

TEST_F(WarmTest, AnAuditFindsAFailureThatTheWarmProgramHides) {
  const Match match{exam, build(sample("sum.c", {"-DRARE"})), &exam.reference()};
  Warmth warmth;
  warmth.solution.program = warm_program(exam, sample("sum.c"), exam.reference());
  const std::string input = "1\n777\n";
  const Terms terms{std::chrono::seconds(5), std::numeric_limits<std::uint64_t>::max()};
  const Finding finding = Screen(match, warmth).try_some({&input, 1}, terms, {}).front();
  ASSERT_EQ(finding.kind, Finding::Kind::kFailed);
  EXPECT_EQ(finding.failure->example.actual, "778\n");
  EXPECT_EQ(warmth.discredited, warmth.solution.served == 1);
}

}  // namespace
}  // namespace judge::stress
