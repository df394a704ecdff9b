// Problems as `list` and `show` present them.
#pragma once

#include <string>
#include <vector>

#include "judge/base/json.h"
#include "judge/problem/problem.h"
#include "judge/report/console.h"

namespace judge::report {

struct Sample {
  std::string name;
  std::string input;
  std::optional<std::string> answer;
};

[[nodiscard]] base::Json problem_to_json(const problem::Problem& problem);

void print_problem_list(Console& console, const std::vector<problem::Problem>& problems);

// `statement` is Markdown; its pictures are left out.
void print_problem(Console& console, const problem::Problem& problem, std::string_view statement,
                   const std::vector<Sample>& samples);

}  // namespace judge::report
