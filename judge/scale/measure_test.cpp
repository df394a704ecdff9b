#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::scale {
namespace {

class ScaleCommandTest : public ::testing::Test {
 protected:
  static constexpr const char* kArray = "n: 1..2e5; a[n]: 1..1e9";

  testing::Finished scale(const std::string& work, const std::string& spec,
                          std::vector<std::string> more = {"--json"}) {
    more.insert(more.begin(), {"scale", testing::source_path("testdata/explain/growth.c"),
                               "--flags=-DWORK=" + work, "--spec", spec});
    return folder_.judge(more);
  }

  testing::Folder folder_;
};

TEST_F(ScaleCommandTest, PlotsWithinEightyColumnsAndDrawsAPicture) {
  const testing::Finished run =
      scale("0", "n: 1..99; a[n]: 1..1e9 increasing", {"--svg", "성장 1.svg"});
  EXPECT_THAT(run.out, ::testing::ContainsRegex("CPU time\n +2 s \\|-- limit -+\n"));
  for (const std::string_view line : base::split_lines(run.out)) {
    if (line.starts_with(' ')) {
      EXPECT_LE(base::display_width(line), 80U) << line;
    }
  }
  EXPECT_THAT(folder_.read("성장 1.svg"), ::testing::HasSubstr("<circle"));
  EXPECT_THAT(folder_.read("성장 1.svg"), ::testing::EndsWith("</svg>\n"));
}

TEST_F(ScaleCommandTest, SaysThatAnInputHasNoSize) {
  const testing::Finished run = scale("n*300", "n: 3..3; a[3]: 1..1e9");
  EXPECT_EQ(run.exit_code, 0);
  EXPECT_EQ(run.json()["growth"], "none");
  EXPECT_TRUE(run.json()["exponent"].is_null());
  EXPECT_THAT(run.json()["message"].get<std::string>(), ::testing::HasSubstr("has no size"));
  EXPECT_EQ(run.json()["measured"], true);
}

TEST_F(ScaleCommandTest, ReportsACrashWithItsSizeAndLine) {
  const testing::Finished run = scale("(n>100?n/(a[n]):0)", kArray, {"--json", "--explain"});
  EXPECT_EQ(run.exit_code, 1);
  const base::Json json = run.json();
  EXPECT_EQ(json["verdict"], "RE");
  EXPECT_THAT(json["message"].get<std::string>(), ::testing::HasSubstr("n = 195 on random input"));
  EXPECT_TRUE(json["predicted_ms"].is_null());
  EXPECT_EQ(json["explanation"]["kind"], "division-by-zero");
}

TEST_F(ScaleCommandTest, BlamesNoSolutionForAnInputThatAValidatorRefuses) {
  folder_.write("p/io.spec", "n: 1..99; a[n]: 1..9");
  folder_.write("p/problem.json", R"({"format": 1, "validator": "no_seven.py"})");
  folder_.write("p/no_seven.py", "input()\nassert '7' not in input()\n");
  folder_.write("a.py", folder_.read("p/no_seven.py"));
  const testing::Finished run = folder_.judge({"scale", "p", "a.py", "--json"});
  EXPECT_EQ(run.exit_code, 0) << run.out;
  EXPECT_TRUE(run.json()["verdict"].is_null());
  EXPECT_THAT(run.json()["notes"].dump(), ::testing::HasSubstr("no_seven.py refuses it"));
}

TEST_F(ScaleCommandTest, ReportsACompileError) {
  const testing::Finished run = scale("unknown_name", kArray);
  EXPECT_EQ(run.exit_code, 1);
  EXPECT_EQ(run.json()["verdict"], "CE");
}

TEST_F(ScaleCommandTest, NeedsASpecOrASampleToDraftOneFrom) {
  folder_.write("problem.json", R"({"format": 1})");
  folder_.write("a.py", "print(1)\n");
  const testing::Finished run = folder_.judge({"scale", "a.py"});
  EXPECT_EQ(run.exit_code, 2);
  EXPECT_THAT(run.err, ::testing::HasSubstr("--spec"));
  folder_.write("cases/sample/1.in", "1\n");
  folder_.write("cases/sample/1.out", "1\n");
  EXPECT_THAT(folder_.judge({"scale", "a.py"}).err, ::testing::HasSubstr("# guessed"));
}

TEST_F(ScaleCommandTest, NeverDrawsOverASource) {
  folder_.write("a.py", "print(1)\n");
  EXPECT_EQ(scale("0", kArray, {"--svg", "a.py"}).exit_code, 2);
  EXPECT_EQ(folder_.read("a.py"), "print(1)\n");
}

}  // namespace
}  // namespace judge::scale
