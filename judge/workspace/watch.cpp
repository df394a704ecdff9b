#include "judge/workspace/watch.h"

#include <sys/stat.h>

#include <algorithm>
#include <numeric>
#include <thread>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/toolchain/builder.h"

namespace judge::workspace {
namespace {

namespace fs = std::filesystem;

constexpr auto kPollPause = std::chrono::milliseconds(25);

std::string stamp_of(const fs::path& file) {
  struct stat status {};
  if (::stat(file.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec,
                     status.st_ctim.tv_nsec);
}

// Not just any file, or output redirected into the problem's folder would start the next run.
bool looks_like_a_case(const fs::path& file) {
  const std::string name = base::to_lower(file.filename().native());
  return name.ends_with(".in") || name.ends_with(".ans") ||
         (name.starts_with("in") && name.ends_with(".txt"));
}

}  // namespace

Watch::Watch(const problem::Problem& problem, toolchain::Source solution,
             const std::vector<fs::path>& include_folders)
    : solution_(solution.path), files_{solution.path} {
  solution.include_folders.insert(solution.include_folders.end(), include_folders.begin(),
                                  include_folders.end());
  try {
    // Files that do not exist are watched too, as one may be about to.
    for (const fs::path& file : toolchain::paths_sought_for(solution)) files_.insert(file);
  } catch (const std::runtime_error&) {
    // A file is being saved, which starts another round anyway.
  }
  if (problem.archive.empty()) {
    add_files_of(problem);
  } else {
    files_.insert(problem.archive);
  }
  start_ = snapshot();
}

void Watch::add_files_of(const problem::Problem& problem) {
  case_folders_.insert(problem.folder);
  case_tree_ = problem.folder / "cases";
  if (problem.reference) files_.insert(problem.reference->path);
  if (const auto* checker = std::get_if<problem::ProgramChecker>(&problem.checker)) {
    files_.insert(checker->program.path);
  }
  for (const char* name : {"problem.json", "io.spec", "problem.yaml", "problem.xml"}) {
    files_.insert(problem.folder / name);
  }
  for (const problem::Case& test : problem.cases) {
    if (const auto* input = std::get_if<fs::path>(&test.input)) {
      files_.insert({*input, fs::path(*input).replace_extension(".out")});
      case_folders_.insert(input->parent_path());
    }
    if (const auto* answer = std::get_if<fs::path>(&test.answer)) files_.insert(*answer);
  }
  // Rewritten copies go when the problem is next opened, which is no change to it.
  for (const auto& copies : problem.storage) {
    std::erase_if(files_,
                  [&](const fs::path& file) { return base::is_inside(file, copies->path()); });
  }
}

Watch::Snapshot Watch::snapshot() const {
  Snapshot stamps;
  for (const fs::path& file : files_) stamps[file] = stamp_of(file);
  // A case that has just been added is not yet among the files, and is the likeliest to be edited.
  const auto add = [&](const fs::path& file) {
    if (!stamps.contains(file)) stamps[file] = stamp_of(file);
  };
  std::error_code error;
  for (const fs::path& folder : case_folders_) {
    for (fs::directory_iterator entry(folder, error), end; entry != end; entry.increment(error)) {
      if (!looks_like_a_case(*entry)) continue;
      add(*entry);
      add(fs::path(*entry).replace_extension(".out"));
    }
  }
  for (fs::recursive_directory_iterator entry(case_tree_, error), end; entry != end;
       entry.increment(error)) {
    if (looks_like_a_case(*entry) || entry->path().extension() == ".out") add(*entry);
  }
  return stamps;
}

bool Watch::has_changed() const { return snapshot() != start_; }

void Watch::wait_for_change() const {
  using Clock = std::chrono::steady_clock;
  for (Clock::time_point began = Clock::now(); !has_changed(); began = Clock::now()) {
    // However many cases there are, looking takes a small part of a core.
    std::this_thread::sleep_for(std::max<Clock::duration>(kPollPause, 20 * (Clock::now() - began)));
  }
  // An editor may remove the file before it writes the new one.
  constexpr int kMostPauses = 40;
  Snapshot before = snapshot();
  for (int pause = 0; pause < kMostPauses; ++pause) {
    std::this_thread::sleep_for(kPollPause);
    Snapshot after = snapshot();
    if (after == before && !stamp_of(solution_).empty()) return;
    before = std::move(after);
  }
}

void put_failures_first(const problem::Problem& problem, const exam::RunResult& last,
                        exam::RunOptions& plan) {
  std::set<std::string> failed;
  for (const exam::CaseResult& test : last.cases) {
    if (exam::exit_code_for(test.verdict) == 1) failed.insert(test.name);
  }
  if (failed.empty() || !problem.groups.empty()) return;
  if (!plan.cases) {
    plan.cases.emplace(problem.cases.size());
    std::iota(plan.cases->begin(), plan.cases->end(), 0);
  }
  std::stable_partition(plan.cases->begin(), plan.cases->end(), [&](std::size_t index) {
    return failed.contains(problem.cases[index].name);
  });
}

}  // namespace judge::workspace
