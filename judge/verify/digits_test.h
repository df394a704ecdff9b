// A small problem to verify.
#pragma once

#include <string>
#include <vector>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/testing/support.h"

namespace judge::verify {

// A problem whose answer is the sum of two digits.
class Verify : public ::testing::Test {
 protected:
  void SetUp() override {
    folder.write("io.spec", "a: 0..9 b: 0..9; output { total: 0..18 }\n");
    add_case("sample/1", "0 0\n", "0\n");
    add_case("secret/1", "9 9\n", "18\n");
    file_solution("reference.py", "a + b");
    file_solution("wrong_answer/product.py", "a * b");
  }

  void add_case(const std::string& name, const std::string& input, const std::string& answer) {
    folder.write("cases/" + name + ".in", input);
    if (!answer.empty()) folder.write("cases/" + name + ".out", answer);
  }

  void file_solution(const std::string& name, const std::string& value,
                     const std::string& before = "") {
    folder.write("solutions/" + name,
                 before + "a, b = map(int, input().split())\nprint(" + value + ")\n");
  }

  // The exit code, and then "severity subject: message" for each finding.
  std::string findings(std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"verify", "--json"});
    const testing::Finished finished = folder.judge(options);
    document = finished.json();
    std::string text = std::to_string(finished.exit_code);
    for (const base::Json& report : document.at("problems")) {
      for (const base::Json& finding : report["findings"]) {
        text += "\n" + finding["severity"].get<std::string>() + " " +
                finding["subject"].get<std::string>() + ": " +
                finding["message"].get<std::string>();
      }
    }
    return text;
  }

  static auto matches(const std::string& pattern) { return ::testing::MatchesRegex(pattern); }

  testing::Folder folder;
  base::Json document;
};

}  // namespace judge::verify
