#include "judge/stress/screen.h"

#include <limits>

#include <fmt/core.h>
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
    return {machine.level.get(),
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

  // Tries the sum of 5 until a warm run has served it.
  Finding screened(const lang::Source& source, Warmth& warmth) const {
    const Match match{exam, build(source), &exam.reference()};
    warmth.solution.program = warm_program(exam, source, match.solution).value();
    Screen screen(match, warmth);
    const std::string input = "1\n5\n";
    Finding finding;
    for (int attempt = 0; attempt < 100 && warmth.solution.served == 0; ++attempt) {
      warmth.solution.missed = 0;
      finding = screen.try_some({&input, 1}, kEverything, {}).front();
    }
    return finding;
  }

  // Programs that print one number in a warm runtime and another in a fresh process.
  std::vector<lang::Source> two_faced(int warm, int fresh) const {
    const std::string python =
        fmt::format("import gc\nprint({} if gc.get_freeze_count() else {})\n", warm, fresh);
    const std::string java = fmt::format(
        "class Main {{ public static void main(String[] words) {{ System.out.println("
        "Main.class.getClassLoader() != ClassLoader.getSystemClassLoader() ? {} : {}); }} }}",
        warm, fresh);
    return {{.path = folder.write("a.py", python)}, {.path = folder.write("Main.java", java)}};
  }

  static constexpr Terms kEverything{std::chrono::seconds(5),
                                     std::numeric_limits<std::uint64_t>::max()};

  testing::Folder folder;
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
  const lang::Source source{.path = folder.write("a.py", "import os\nos.system('pause')\n")};
  EXPECT_FALSE(warm_program(exam, source, build(source)).has_value());
}

TEST_F(WarmTest, AnAuditFindsAFailureThatTheWarmProgramHides) {
  const Match match{exam, build(sample("sum.c", {"-DRARE"})), &exam.reference()};
  Warmth warmth;
  warmth.solution.program = warm_program(exam, sample("sum.c"), exam.reference());
  const std::string input = "1\n777\n";
  const Finding finding = Screen(match, warmth).try_some({&input, 1}, kEverything, {}).front();
  ASSERT_EQ(finding.kind, Finding::Kind::kFailed);
  EXPECT_EQ(finding.failure->example.actual, "778\n");
  EXPECT_EQ(warmth.discredited, warmth.solution.served == 1);
}

TEST_F(WarmTest, AWrongAnswerThatAFreshProcessDoesNotRepeatIsNoFailure) {
  for (const lang::Source& source : two_faced(6, 5)) {
    Warmth warmth;
    EXPECT_EQ(screened(source, warmth).kind, Finding::Kind::kAgreed) << source.path;
    EXPECT_TRUE(warmth.discredited) << source.path;
  }
}

TEST_F(WarmTest, AFailureShowsTheOutputOfAFreshProcess) {
  for (const int warm : {5, 6}) {
    for (const lang::Source& source : two_faced(warm, 7)) {
      Warmth warmth;
      const Finding finding = screened(source, warmth);
      ASSERT_EQ(warmth.solution.served, 1U) << source.path;
      ASSERT_EQ(finding.kind, Finding::Kind::kFailed) << source.path;
      EXPECT_EQ(finding.failure->example.actual, "7\n") << source.path;
      EXPECT_EQ(warmth.discredited, warm == 5) << source.path;
    }
  }
}

}  // namespace
}  // namespace judge::stress
