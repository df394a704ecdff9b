#include "judge/exporter/standalone.h"

#include <set>

#include <fmt/core.h>

#include "judge/base/text.h"

namespace judge::exporter {
namespace {

// One file, since DOMjudge flattens a validator's folders.
class Amalgam {
 public:
  explicit Amalgam(std::string_view module) {
    text_ = fmt::format(
        "/* Made by `judge export` of the judge's own sources. This problem's part is near the "
        "end.\n\n{}*/\n",
        base::embedded(shipped_files(), "../../LICENSE"));
    for (const base::EmbeddedFile& file : shipped_files()) {
      const bool is_needed = file.name.starts_with("../base/") || file.name.starts_with(module);
      if (is_needed && file.name.ends_with(".cpp")) add(std::string(file.name));
    }
  }

  std::string finish(const std::string& settings, const std::string& main) {
    text_ += "\n// This problem's part.\n" + settings + "\n";
    add(main);
    return text_;
  }

 private:
  void add(const std::string& name) {
    constexpr std::string_view kOwn = "#include \"judge/";
    if (!added_.insert(name).second) return;
    for (std::string_view line : base::split_lines(base::embedded(shipped_files(), name))) {
      if (line.starts_with(kOwn)) {
        line.remove_prefix(kOwn.size());
        add(fmt::format("../{}", line.substr(0, line.find('"'))));
      } else if (line.starts_with("#include <fmt/")) {
        add("runtime/fmt.h");
      } else if (line != "#pragma once") {
        text_.append(line).push_back('\n');
      }
    }
  }

  std::string text_;
  std::set<std::string> added_;
};

std::string raw_literal(const std::string& text) {
  std::string mark = "spec";
  for (int tries = 0; text.find(")" + mark + "\"") != std::string::npos; ++tries) {
    mark = fmt::format("spec{}", tries);
  }
  return fmt::format("R\"{0}({1}){0}\"sv", mark, text);
}

std::string optional_literal(const std::optional<double>& number) {
  return number ? fmt::format("{:#}", *number) : "std::nullopt";
}

}  // namespace

std::string input_validator_source(const std::map<std::string, std::string>& specs, bool strict) {
  std::string settings = fmt::format(
      "using namespace std::literals;\nconstexpr bool kStrict = {};\n"
      "constexpr std::pair<std::string_view, std::string_view> kSpecs[] = {{\n",
      strict);
  for (const auto& [group, text] : specs) {
    settings += fmt::format("{{\"{}\", {}}},\n", group, raw_literal(text));
  }
  return Amalgam("../spec/").finish(settings + "};\n", "runtime/validate_input.cpp");
}

std::string output_validator_source(const problem::BuiltinChecker& checker) {
  std::string tolerance = "std::nullopt";
  if (const auto& given = checker.tolerance) {
    tolerance =
        fmt::format("judge::problem::Tolerance{{{}, {}, {}}}", optional_literal(given->absolute),
                    optional_literal(given->relative), given->covers_integers);
  }
  return Amalgam("../check/")
      .finish(fmt::format("const judge::problem::BuiltinChecker kChecker{{\n    .layout = "
                          "judge::problem::Layout{{{}}}, .ignores_case = {}, .tolerance = {}}};\n",
                          static_cast<int>(checker.layout), checker.ignores_case, tolerance),
              "runtime/compare_output.cpp");
}

}  // namespace judge::exporter
