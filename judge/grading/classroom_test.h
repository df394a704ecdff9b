// A small class to grade, for the tests of `grade` and `merge`.
#pragma once

#include <string>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::grading {

class Classroom : public ::testing::Test {
 protected:
  Classroom() {
    folder.write("problems/sum1000/problem.json", R"({"format": 1})");
    add_case("sample/1", "1 2", "3");
    add_case("secret/1", "2 3", "5");
    add_case("secret/2", "4 4", "8");
    add_case("secret/3", "7700123 1100000", "8800123");
  }

  void add_case(const std::string& name, const std::string& input,
                const std::string& answer) const {
    folder.write("problems/sum1000/cases/" + name + ".in", input + "\n");
    folder.write("problems/sum1000/cases/" + name + ".out", answer + "\n");
  }

  // A C program that reads `a` and `b`, and prints `answer`.
  static std::string printing(std::string_view answer) {
    return fmt::format(
        "#include <stdio.h>\nint main(void) {{\n  int a, b;\n"
        "  if (scanf(\"%d %d\", &a, &b) != 2) return 1;\n  printf(\"%d\\n\", {});\n}}\n",
        answer);
  }

  void add_students() const {
    folder.write("class/kim/sum1000.c", right);
    folder.write("class/kim/old/sum1000.c", wrong_on_samples);
    folder.write("class/이영희/sum1000.c", wrong_on_large);
    folder.write("class/sum1000/park.c", "int main( {");
    folder.write("class/kim/notes.py", "");
  }

  static std::string unwrapped(std::string_view text) {
    return base::join(base::split_words(text), " ");
  }

  // "kim WA 75, kim AC 100" for the results of a JSON document.
  static std::string scores_in(const testing::Finished& finished) {
    const base::Json document = finished.json();
    if (!document.contains("results")) return finished.out;
    std::string scores;
    for (const base::Json& result : document["results"]) {
      const base::Json& score = result.at("score");
      scores += fmt::format("{}{} {} {}", scores.empty() ? "" : ", ", result.value("author", ""),
                            result.value("verdict", ""),
                            score.is_null() ? "null" : base::format_points(score.get<double>()));
    }
    return scores;
  }

  // A JSON document without what differs from run to run.
  static std::string without_measurements(base::Json document) {
    for (base::Json& result : document.at("results")) {
      for (base::Json& each : result.at("cases")) {
        for (const char* key : {"cpu_ms", "wall_ms", "memory_kib"}) each.erase(key);
      }
    }
    return base::dump_json(document, true);
  }

  const std::string right = printing("a + b");
  const std::string wrong_on_samples = printing("a + b + (a == 1)");
  const std::string wrong_on_large =
      printing("a > 9 ? (fprintf(stderr, \"%d\", a), a + 1) : a + b");
  const std::string students_scores = "kim WA 75, kim AC 100, park CE 0, 이영희 WA 75";
  testing::Folder folder;
};

}  // namespace judge::grading
