#include "judge/formats/languages.h"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdlib>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/package.h"

namespace judge::formats {
namespace {

constexpr auto kRankedExtensions =
    std::to_array<std::string_view>({".cpp", ".cc", ".cxx", ".c++", ".c", ".rs", ".go", ".java",
                                     ".cs", ".py", ".py3", ".js", ".ts", ".kt"});

// By the spelling without its version: "cpp" stands for cpp17 and cpp.g++17 too.
constexpr auto kLanguageSpellings = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"c", "c"},
    {"cpp", "cpp"},
    {"csharp", "csharp"},
    {"go", "go"},
    {"golang", "go"},
    {"java", "java"},
    {"javascript", "javascript"},
    {"js", "javascript"},
    {"nodejs", "javascript"},
    {"kotlin", "kotlin"},
    {"pypy", "pypy"},
    {"python", "python"},
    {"rust", "rust"},
    {"ts", "typescript"},
    {"typescript", "typescript"},
});

std::optional<std::size_t> rank_of_file(const fs::path& file) {
  const auto* found = std::ranges::find(kRankedExtensions, extension_of(file));
  if (found == kRankedExtensions.end()) return std::nullopt;
  return found - kRankedExtensions.begin();
}

bool has_python2_line(const fs::path& file) {
  if (extension_of(file) != ".py") return false;
  const std::string start = base::Bytes::open(file).substr(0, 200);
  return start.starts_with("#!") &&
         start.substr(0, start.find('\n')).find("python2") != std::string::npos;
}

bool has_pypy() {
  const char* path = std::getenv("PATH");
  return std::ranges::any_of(base::split(path == nullptr ? "" : path, ':'),
                             [](std::string_view folder) {
                               return ::access((fs::path(folder) / "pypy3").c_str(), X_OK) == 0;
                             });
}

}  // namespace

bool is_known_source(const fs::path& file) { return rank_of_file(file).has_value(); }

bool is_unsupported(const problem::ProgramFile& program) { return program.language == "python2"; }

std::optional<std::size_t> language_rank(const problem::ProgramFile& program) {
  if (is_unsupported(program)) return std::nullopt;
  for (const fs::path& file : files_of(program)) {
    if (const auto rank = rank_of_file(file)) return rank;
  }
  return std::nullopt;
}

std::string language_named(std::string_view spelling) {
  std::string name = base::to_lower(spelling);
  if (name.starts_with("python.pypy")) name.erase(0, name.find('.') + 1);
  if (name == "python.2" || name.starts_with("python2") || name.starts_with("pypy2")) {
    return "python2";
  }
  const std::string family = name.substr(0, name.find_first_of("0123456789."));
  for (const auto& [theirs, ours] : kLanguageSpellings) {
    if (family == theirs) return std::string(ours);
  }
  return name;
}

void follow_interpreter_line(problem::ProgramFile& program) {
  if (std::ranges::any_of(files_of(program), has_python2_line)) program.language = "python2";
}

void follow_source_type(problem::ProgramFile& program, std::string_view spelling) {
  const std::string language = language_named(spelling);
  if (language == "pypy" || language == "python2") program.language = language;
}

// Kattis and DOMjudge run Python with PyPy, and their time limits count on it.
void choose_kattis_runtime(problem::ProgramFile& program) {
  const auto is_python = [](const fs::path& file) {
    return extension_of(file) == ".py" || extension_of(file) == ".py3";
  };
  const bool python = program.language.empty() ? std::ranges::any_of(files_of(program), is_python)
                                               : program.language == "python";
  const auto mentions_numpy = [&](const fs::path& file) {
    return is_python(file) && base::read_file(file).find("numpy") != std::string::npos;
  };
  if (python && has_pypy() && std::ranges::none_of(files_of(program), mentions_numpy))
    program.language = "pypy";
}

}  // namespace judge::formats
