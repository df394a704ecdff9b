#include "judge/search/warm_tester.h"

#include <limits>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "judge/search/warm.h"
#include "judge/testing/support.h"

namespace judge::search {
namespace {

class WarmTest : public ::testing::Test {
 protected:
  static toolchain::Source sample(const std::string& name, std::vector<std::string> flags = {}) {
    return {.path = testing::source_path("testdata/stress/" + name), .flags = std::move(flags)};
  }

  toolchain::Program build(const toolchain::Source& source) const {
    return exam.build_solution(source).program.value();
  }

  WarmProcess resident_of(const toolchain::Source& source) const {
    return {machine.level.get(),
            warm_program(exam, source, build(source)).value(),
            {.memory_bytes = 128 * base::kMiB}};
  }

  // A run that a busy machine delays gives nothing, so a few are tried.
  static std::optional<std::string> output_of(WarmProcess& process, const std::string& input,
                                              int attempts = 100) {
    std::optional<std::string> output;
    while (!output && attempts-- > 0) {
      process.begin(input);
      output = process.finish();
    }
    return output;
  }

  // Tries the sum of 5 until a warm run has served it.
  Trial warm_trial(const toolchain::Source& source, WarmPrograms& warm) const {
    const SearchSetup setup{exam, build(source), &exam.reference()};
    warm.solution.program = warm_program(exam, source, setup.solution).value();
    WarmTester tester(setup, warm);
    const std::string input = "1\n5\n";
    Trial trial;
    for (int attempt = 0; attempt < 100 && warm.solution.served == 0; ++attempt) {
      warm.solution.missed = 0;
      trial = tester.try_some({&input, 1}, kEverything, {}).front();
    }
    return trial;
  }

  // Programs that print one number in a warm runtime and another in a fresh process.
  std::vector<toolchain::Source> two_faced(int warm, int fresh) const {
    const std::string python =
        fmt::format("import gc\nprint({} if gc.get_freeze_count() else {})\n", warm, fresh);
    const std::string java = fmt::format(
        "class Main {{ public static void main(String[] words) {{ System.out.println("
        "Main.class.getClassLoader() != ClassLoader.getSystemClassLoader() ? {} : {}); }} }}",
        warm, fresh);
    return {{.path = folder.write("a.py", python)}, {.path = folder.write("Main.java", java)}};
  }

  static inline const TrialOptions kEverything{std::chrono::seconds(5), kAnyBytes};

  testing::Folder folder;
  toolchain::Machine machine{exec::choose_level(""), 1, toolchain::Cache(testing::shared_cache())};
  exam::Exam exam{machine, {.reference = problem::ProgramFile{sample("sum.c").path}}};
};

TEST_F(WarmTest, EachRunStartsFromNothingInEveryRuntime) {
  for (const char* name : {"sum.c", "sum.py", "Sum.java"}) {
    WarmProcess process = resident_of(sample(name));
    EXPECT_EQ(output_of(process, "2\n10 20\n"), "30\n") << name;
    EXPECT_EQ(output_of(process, "1\n5\n"), "5\n") << name;
    EXPECT_EQ(output_of(process, "x y", 1), std::nullopt) << name;
    EXPECT_EQ(output_of(process, "1\n6\n"), "6\n") << name;
  }
}

TEST_F(WarmTest, VouchesForNoRunThatNearsALimit) {
  for (const auto& [flag, input] :
       {std::pair("-DHANGS", "3\n1 1 1\n"), {"-DHOARDS", "1\n777\n"}, {"-DFLOODS", "1\n777\n"}}) {
    WarmProcess process = resident_of(sample("sum.c", {flag}));
    EXPECT_EQ(output_of(process, "1\n5\n"), "5\n") << flag;
    EXPECT_EQ(output_of(process, input, 1), std::nullopt) << flag;
    EXPECT_EQ(output_of(process, "1\n6\n"), "6\n") << flag;
  }
}

TEST_F(WarmTest, AProgramThatStartsProcessesStaysFresh) {
  const toolchain::Source source{.path = folder.write("a.py", "import os\nos.system('pause')\n")};
  EXPECT_FALSE(warm_program(exam, source, build(source)).has_value());
}

TEST_F(WarmTest, AnAuditFindsAFailureThatTheWarmProgramHides) {
  const SearchSetup setup{exam, build(sample("sum.c", {"-DRARE"})), &exam.reference()};
  WarmPrograms warm;
  warm.solution.program = warm_program(exam, sample("sum.c"), exam.reference());
  const std::string input = "1\n777\n";
  const Trial trial = WarmTester(setup, warm).try_some({&input, 1}, kEverything, {}).front();
  ASSERT_EQ(trial.kind, Trial::Kind::kFailed);
  EXPECT_EQ(trial.failure->example.actual, "778\n");
  EXPECT_EQ(warm.discredited, warm.solution.served == 1);
}

TEST_F(WarmTest, AWrongAnswerThatAFreshProcessDoesNotRepeatIsNoFailure) {
  for (const toolchain::Source& source : two_faced(6, 5)) {
    WarmPrograms warm;
    EXPECT_EQ(warm_trial(source, warm).kind, Trial::Kind::kAgreed) << source.path;
    EXPECT_TRUE(warm.discredited) << source.path;
  }
}

TEST_F(WarmTest, AFailureShowsTheOutputOfAFreshProcess) {
  for (const int warm_output : {5, 6}) {
    for (const toolchain::Source& source : two_faced(warm_output, 7)) {
      WarmPrograms warm;
      const Trial trial = warm_trial(source, warm);
      ASSERT_EQ(warm.solution.served, 1U) << source.path;
      ASSERT_EQ(trial.kind, Trial::Kind::kFailed) << source.path;
      EXPECT_EQ(trial.failure->example.actual, "7\n") << source.path;
      EXPECT_EQ(warm.discredited, warm_output == 5) << source.path;
    }
  }
}

}  // namespace
}  // namespace judge::search
