// What the tests of the readers share.
#pragma once

#include <initializer_list>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "judge/formats/open.h"
#include "judge/testing/support.h"

namespace judge::formats {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

class ReaderTest : public ::testing::Test {
 protected:
  // Each file holds its own name.
  void touch(std::initializer_list<std::string> names) const {
    for (const std::string& name : names) folder.write(name, name);
  }

  [[nodiscard]] problem::Problem read(const std::string& name = "") const {
    return read_problem(folder / name);
  }

  [[nodiscard]] std::string error(const std::string& name = "") const {
    return testing::error_of([&] { (void)read(name); });
  }

  // The exit code of `judge run` for a program that prints `output` whatever its input.
  [[nodiscard]] int run_printing(const std::string& output, const std::string& problem,
                                 const std::string& options = "") const {
    folder.write("say.py", "print('''" + output + "''')");
    return folder.shell("judge run " + problem + " say.py " + options).exit_code;
  }

  static std::vector<std::string> case_names(const problem::Problem& problem) {
    std::vector<std::string> names;
    names.reserve(problem.cases.size());
    for (const problem::Case& test : problem.cases) names.push_back(test.name);
    return names;
  }

  // "input > answer" for each case, by the contents of the files.
  static std::vector<std::string> pairs(const problem::Problem& problem) {
    std::vector<std::string> pairs;
    for (const problem::Case& test : problem.cases) {
      const auto* answer = std::get_if<std::filesystem::path>(&test.answer);
      pairs.push_back(base::read_file(std::get<std::filesystem::path>(test.input)) + " > " +
                      (answer == nullptr ? "none" : base::read_file(*answer)));
    }
    return pairs;
  }

  testing::Folder folder;
};

}  // namespace judge::formats
