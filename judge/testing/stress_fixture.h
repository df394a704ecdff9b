// A folder with the programs of testdata/stress, for the tests of gen, stress and validate.
#pragma once

#include <filesystem>
#include <string>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::testing {

class StressFolder : public ::testing::Test {
 protected:
  static constexpr const char* kArray = " --spec 'n: 1..2e5; a[n]: -1e9..1e9' ";
  static constexpr const char* kOneNumber = " --spec 'n: 1..1; a[n]: 700..799' ";

  StressFolder() { std::filesystem::copy(testing::source_path("testdata/stress"), folder.path()); }

  base::Json stress(const std::string& arguments, int exit_code) const {
    const testing::Finished run = folder.shell("judge stress --json --no-explain " + arguments);
    EXPECT_EQ(run.exit_code, exit_code) << arguments << "\n" << run.out << run.err;
    return run.json();
  }

  // Both streams of a script, with line wrapping undone.
  std::string says(const std::string& script, int exit_code) const {
    const testing::Finished run = folder.shell(script);
    EXPECT_EQ(run.exit_code, exit_code) << script << "\n" << run.out << run.err;
    return base::join(base::split_words(run.out + " " + run.err), " ");
  }

  // The problem `sums`, which sum.c solves.
  void add_problem(const std::string& spec, const std::string& more_keys = "") const {
    folder.write("sums/io.spec", spec);
    folder.write("sums/problem.json", R"({"format": 1)" + more_keys + "}");
    folder.write("sums/solutions/reference.c", folder.read("sum.c"));
    folder.write("sums/even_count.c", folder.read("even_count.c"));
    folder.write("sums/generator.c", folder.read("generator.c"));
  }

  static std::string input_of(const base::Json& result) {
    return result.at("counterexample").at("input");
  }

  testing::Folder folder;
};

}  // namespace judge::testing
