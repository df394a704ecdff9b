#include "judge/problem/case_files.h"

#include <dirent.h>

#include <algorithm>
#include <map>
#include <memory>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::problem {
namespace {

namespace fs = std::filesystem;

// A name as it is spelled, and in lower case. Files that differ only in that are different cases.
class InputIndex {
 public:
  void add(const std::string& name, std::size_t index) {
    exact_[name] = index;
    folded_.emplace(base::to_lower(name), index);
  }

  [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const {
    if (const auto found = exact_.find(name); found != exact_.end()) return found->second;
    const auto found = folded_.find(base::to_lower(name));
    return found != folded_.end() ? std::optional(found->second) : std::nullopt;
  }

  [[nodiscard]] bool has_exactly(const std::string& name) const { return exact_.contains(name); }

 private:
  std::map<std::string, std::size_t> exact_;
  std::map<std::string, std::size_t> folded_;
};

}  // namespace

std::optional<fs::path> find_entry(const fs::path& folder, std::string_view name) {
  std::error_code ignored;
  if (fs::exists(fs::symlink_status(folder / name, ignored))) return folder / name;
  // Not list_folder(), as every format asks this of a folder that may hold thousands of cases.
  const std::unique_ptr<DIR, int (*)(DIR*)> listing(::opendir(folder.c_str()), ::closedir);
  while (const dirent* entry = listing ? ::readdir(listing.get()) : nullptr) {
    if (std::ranges::equal(std::string_view(entry->d_name), name, [](char left, char right) {
          return base::to_lower(left) == base::to_lower(right);
        })) {
      return folder / entry->d_name;
    }
  }
  return std::nullopt;
}

std::vector<Case> pair_case_files(const fs::path& folder, const std::string& prefix) {
  std::map<std::string, std::vector<fs::path>> by_extension;
  for (fs::path& file : base::list_folder(folder)) {
    by_extension[base::to_lower(file.extension().native())].push_back(std::move(file));
  }
  std::vector<Case> cases;
  InputIndex inputs;
  for (const fs::path& input : by_extension[".in"]) {
    const std::string name = input.stem();
    if (inputs.has_exactly(name)) {
      throw base::UserError(fmt::format("two inputs are named '{}'; remove one", name), {input});
    }
    inputs.add(name, cases.size());
    cases.push_back({.name = prefix + name, .input = input});
  }
  for (const char* extension : {".out", ".ans"}) {
    for (const fs::path& answer : by_extension[extension]) {
      if (const std::optional<std::size_t> index = inputs.find(answer.stem())) {
        cases[*index].answer = answer;
      } else if (answer.filename() != "a.out") {  // That one is a compiler's.
        throw base::UserError(
            fmt::format("this answer has no input; add {}.in or remove it", answer.stem().native()),
            {answer});
      }
    }
  }
  sort_cases(cases);
  return cases;
}

void sort_cases(std::vector<Case>& cases) {
  std::ranges::sort(cases, [](const Case& left, const Case& right) {
    return left.sample != right.sample ? left.sample : base::natural_less(left.name, right.name);
  });
}

bool is_plain_file_name(std::string_view name) {
  return !name.empty() && name != "." && name != ".." && name.size() <= 255 &&
         name.find_first_of(std::string_view("/\0", 2)) == std::string_view::npos;
}

}  // namespace judge::problem
