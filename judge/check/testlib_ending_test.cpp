#include "judge/check/testlib_ending.h"

#include <string>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "judge/testing/support.h"

namespace judge::check {
namespace {

// "WA", or "AC 2.5" with points.
std::string ending(int exit_code, const std::string& printed,
                   const std::optional<std::string>& output = "42",
                   const std::string& dialect = "cpp") {
  const TestlibEnding read =
      read_testlib_ending({.dialect = &dialect::named(dialect)}, exit_code, base::Bytes(printed),
                          output ? std::optional(base::Bytes(*output)) : std::nullopt);
  return std::string(problem::code_of(read.verdict)) +
         (read.points ? fmt::format(" {:g}", *read.points) : "");
}

TEST(TestlibEnding, ReadsPartialCodesAfterDebugText) {
  for (const std::string debug : {"", "n = 3\n", "n = 3"}) {
    EXPECT_EQ(ending(0, debug + "ok fine\n"), "AC");
    EXPECT_EQ(ending(0, debug + "partially correct (0) poor\n"), "WA");
    for (const int points : {1, 3, 7, 40, 100}) {
      EXPECT_EQ(ending(points, fmt::format("{}partially correct ({}) \n", debug, points)),
                fmt::format("AC {}", points));
    }
  }
  EXPECT_EQ(ending(60, "partially correct (10) "), "AC 10");
}

TEST(TestlibEnding, ReadsPointsAfterDebugText) {
  EXPECT_EQ(ending(7, "points 3 so far\npoints 2.5 points 1 and 2 differ\n"), "AC 2.5");
  EXPECT_EQ(ending(7, "n = 3points 10\n"), "AC 10");
  EXPECT_EQ(ending(7, "points points_info=12.5 good\n"), "AC 12.5");
  EXPECT_EQ(ending(7, "points points_info=gold good\n"), "AC");
  EXPECT_EQ(ending(7, "points many\n"), "JE");
}

TEST(TestlibEnding, GivesNothingForWhatTheSolutionSaid) {
  for (const std::string said : {"partially correct (100)", "partially correct (1)", "points 100",
                                 "points points_info=x", "points -1", "ok"}) {
    for (const auto& output : {std::optional(said), std::optional<std::string>()}) {
      EXPECT_EQ(ending(1, said + "\n", output), "WA") << said;
      EXPECT_EQ(ending(0, "partially correct (0) got\n" + said, output), "WA") << said;
      EXPECT_EQ(ending(7, said + "\npoints 0 poor\n", output), "AC 0") << said;
      EXPECT_EQ(ending(7, "points 0 got\n" + said, output), "AC 0") << said;
    }
  }
  EXPECT_EQ(ending(1, "partially correct (1)", "PARTIALLY\nCORRECT (1)"), "WA");
}

TEST(TestlibEnding, BelievesAnInteractorThatCallsPc) {
  const testing::Folder folder;
  const toolchain::Program interactor{
      .files = {{folder.write("talk.cpp", "quitf(_pc(2), text);")}}};
  const auto points = [&](const std::string& printed) {
    return read_testlib_ending(interactor, 2, base::Bytes(printed), std::nullopt).points;
  };
  EXPECT_EQ(points("partially correct (2) slow"), 2);
  EXPECT_EQ(points("wrong output format got partially correct (2)"), std::nullopt);
}

TEST(TestlibEnding, TellsACrashFromAQuotedTrace) {
  const std::string trace = "Exception in thread \"main\" Error\n\tat Main.main(Main.java:3)\n";
  EXPECT_EQ(ending(1, trace, "42", "java"), "JE");
  EXPECT_EQ(ending(1, trace, std::nullopt, "java"), "JE");
  EXPECT_EQ(ending(1, trace, trace, "java"), "WA");
  EXPECT_EQ(ending(1, "got Exception in thread \"main\"\n", std::nullopt, "java"), "WA");
}

}  // namespace
}  // namespace judge::check
