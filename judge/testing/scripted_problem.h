// A problem whose cases tell the programs in testdata/programs what to do.
#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/testing/support.h"

namespace judge::testing {

class ScriptedProblem : public ::testing::Test {
 protected:
  static std::string program(const std::string& name) {
    return testing::source_path("testdata/programs/" + name);
  }

  void add_case(const std::string& input, const std::string& answer = "done\n") {
    const std::string name = "p/cases/secret/" + std::to_string(++case_count);
    folder.write(name + ".in", input + "\n");
    folder.write(name + ".out", answer);
  }

  void set_manifest(const std::string& keys) {
    folder.write("p/problem.json", R"({"format": 1, )" + keys + "}");
  }

  // `judge run p SOLUTION --json`
  base::Json run(std::vector<std::string> flags = {}) {
    flags.insert(flags.begin(), {"run", "p", solution, "--json"});
    finished = folder.judge(flags);
    return finished.json();
  }

  // "AC WA SKIP"
  static std::string verdicts_of(const base::Json& result) {
    std::string verdicts;
    for (const base::Json& test : result.at("cases")) {
      verdicts += (verdicts.empty() ? "" : " ") + test["verdict"].get<std::string>();
    }
    return verdicts;
  }

  static std::string message_of(const base::Json& result, std::size_t index) {
    return result.at("cases").at(index).at("message");
  }

  testing::Folder folder;
  std::string solution = program("misbehave.c");
  testing::Finished finished;
  int case_count = 0;
};

}  // namespace judge::testing
