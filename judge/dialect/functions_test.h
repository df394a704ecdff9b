// What the tests of all dialects share. Each instantiates the suites of functions_test.cpp.
#pragma once

#include <filesystem>
#include <ostream>
#include <string>
#include <tuple>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/testing/test_programs.h"
#include "judge/toolchain/building_test.h"

namespace judge::dialect {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;
using testing::test_program;
using toolchain::Build;
using toolchain::Building;
using toolchain::ScopedVariable;
using toolchain::Source;

inline const spec::Call kWinner{
    .name = "isWinner",
    .parameters = {{{spec::Element::kInt, 1}, "a"}, {{spec::Element::kLong}, "k"}},
    .result = {spec::Element::kInt}};

// All that would be compiled.
inline std::string program_of(std::string_view dialect, const std::string& text) {
  std::string all;
  for (const File& file : wrap(named(dialect), kWinner, {"f", text}).files) all += file.text;
  return all;
}

struct FunctionLanguage {
  std::string name;
  std::string knot;  // Ties a list of three into a cycle if `tie`, and returns its second node.
  bool has_cycles = true;
};

inline void PrintTo(const FunctionLanguage& language, std::ostream* out) { *out << language.name; }

class Functions : public ::testing::TestWithParam<FunctionLanguage> {
 protected:
  [[nodiscard]] static std::filesystem::path program(std::string_view stem) {
    return test_program(toolchain::dialect_of(GetParam().name), stem);
  }

  [[nodiscard]] base::Json run(const std::string& problem, const std::string& solution) const {
    return folder_
        .shell("LC_ALL=C judge run --all --json --time-limit 30 --lang " + GetParam().name + " " +
               base::shell_quote(problem) + " " + base::shell_quote(solution))
        .json();
  }

  [[nodiscard]] base::Json run_sample(const std::string& name) const {
    return run(testing::source_path("testdata/functions/" + name), program(name));
  }

  // Puts `body` into the starter, saved as Windows would, and runs it on the folder's cases.
  [[nodiscard]] base::Json run_starter(const std::string& call, const std::string& body) const {
    folder_.write("io.spec", "call " + call);
    std::string text = folder_.judge({"starter", "--lang", GetParam().name}).out;
    text = base::replace_all(base::replace_all(text, "pass", body), "{\n\n", "{\n" + body + "\n");
    const std::string file = "solution" + program("regrow").extension().string();
    folder_.write(file, "\xEF\xBB\xBF" + base::replace_all(text, "\n", "\r\n"));
    return run(".", file);
  }

  void add_case(const std::string& name, std::string_view input, std::string_view output) const {
    folder_.write("cases/sample/" + name + ".in", input);
    folder_.write("cases/sample/" + name + ".out", output);
  }

  testing::Folder folder_;
};

// The languages in which Programmers' functions differ from LeetCode's by more than their name.
class ProgrammersFunctions : public Functions {};

// The verdict of each file on `twice(2)`, which should return `answer`.
inline void expect_verdicts(
    const std::string& type, const std::string& answer,
    const std::vector<std::tuple<std::string, std::string, std::string>>& files) {
  const testing::Folder folder;
  folder.write("io.spec", "call twice(int n) -> " + type);
  folder.write("1.in", "2");
  folder.write("1.out", answer);
  for (const auto& [verdict, name, text] : files) {
    folder.write(name, text);
    const base::Json result =
        folder.judge({"run", name, "--json", "--no-explain", "--time-limit", "30"}).json();
    EXPECT_EQ(result["verdict"], verdict) << text << "\n" << result.dump(1);
  }
}

}  // namespace judge::dialect
