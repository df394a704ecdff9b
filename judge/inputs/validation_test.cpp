#include "judge/testing/stress_fixture.h"

namespace judge::inputs {
namespace {

using ::testing::HasSubstr;
using ValidateCommandTest = testing::StressFolder;

TEST_F(ValidateCommandTest, NamesTheLineTheVariableAndTheRule) {
  add_problem("n: 1..3; a[n]: 1..5");
  folder.write("sums/cases/sample/1.in", "1\n5\n");
  folder.write("sums/cases/secret/2.in", "2\n1 7\n");
  const std::string text = says("judge validate sums", 1);
  EXPECT_THAT(text, HasSubstr("sums/cases/secret/2.in:2: invalid: a["));
  EXPECT_THAT(text, HasSubstr("7 is outside 1..5 1 of 2 inputs invalid"));
  const base::Json result = folder.shell("cd sums; judge validate cases/secret/2.in --json").json();
  EXPECT_EQ(result["valid"], false);
  EXPECT_EQ(result["inputs"][0]["line"], 2);
}

TEST_F(ValidateCommandTest, OnlyAStrictCheckRefusesCrlf) {
  const std::string command = R"(printf '3\r\n' | judge validate --spec 'n: 1..9' -)";
  EXPECT_THAT(says(command, 0), HasSubstr("note: has CRLF"));
  EXPECT_THAT(says(command + " --strict", 1), HasSubstr("CRLF"));
}

TEST_F(ValidateCommandTest, RunsTheProblemsValidator) {
  add_problem("n: 1..3; a[n]: 1..5", R"(, "validator": "even_count.c")");
  folder.write("odd.in", "1\n5\n");
  EXPECT_THAT(says("judge validate sums odd.in", 1), HasSubstr("n is odd"));
}

TEST_F(ValidateCommandTest, RefusesToPassWhatItCouldNotCheck) {
  folder.write("plain/1.in", "1\n");
  folder.write("plain/1.out", "1\n");
  EXPECT_THAT(says("judge validate plain", 2), HasSubstr("no io.spec and no validator"));
  EXPECT_THAT(says("judge validate --spec 'n: 1..9'", 2), HasSubstr("name the files"));
}

}  // namespace
}  // namespace judge::inputs
