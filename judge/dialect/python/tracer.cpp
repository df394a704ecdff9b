#include "judge/dialect/python/tracer.h"

#include <algorithm>

namespace judge::dialect {
namespace {

void start_with_script(const std::string& path, std::vector<std::string>& arguments,
                       std::vector<std::string>& environment) {
  const auto is_script = [](const std::string& word) { return word.ends_with(".py"); };
  arguments.insert(std::ranges::find_if(arguments, is_script), path);
  // The order of a set of strings would change the footprints, and so the inputs of a seed.
  environment.emplace_back("PYTHONHASHSEED=0");
}

}  // namespace

Tracer python_tracer() { return {.file = "judge_footprint.py", .start_with = start_with_script}; }

}  // namespace judge::dialect
