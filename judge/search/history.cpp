#include "judge/search/history.h"

#include <algorithm>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/search/save.h"

namespace judge::search {
namespace {

constexpr std::size_t kLongestHistory = 16;
constexpr std::uint64_t kLargestRecalledInput = 8 * base::kMiB;

// Loose files have no folder, so their reference stands for their problem.
std::string history_key(const SearchSetup& setup, const SearchOptions& options) {
  const problem::Problem& problem = setup.exam.problem();
  std::filesystem::path place = problem.folder;
  if (place.empty() && problem.reference) place = problem.reference->path;
  if (place.empty() && !setup.solution.files.empty()) place = setup.solution.files.front().path;
  std::error_code ignored;
  base::Hasher key;
  key.add(std::filesystem::absolute(place, ignored).lexically_normal().native());
  // Without a spec, nothing tells whether another generator's inputs are valid.
  if (!setup.spec) {
    for (const auto& file :
         options.generator ? std::vector{*options.generator} : problem.generators)
      key.add(setup.exam.tool(file, "generator").fingerprint);
  }
  return key.hex();
}

std::string origin_of(const SearchSetup& setup, const SearchOptions& options) {
  base::Hasher origin;
  origin.add(setup.solution.fingerprint).add(std::to_string(options.seed));
  return origin.add(setup.spec ? setup.spec->text() : "").hex();
}

}  // namespace

History::History(const SearchSetup& setup, const SearchOptions& options)
    : setup_(setup), origin_(origin_of(setup, options)) {
  const toolchain::Cache& cache = setup.exam.machine().cache;
  if (!options.remembers || options.input || !cache.is_writable()) return;
  file_ = cache.folder() / "inputs" / (history_key(setup, options) + ".history");
  try {
    const std::string text = base::read_file(file_, base::kMiB);
    for (const std::string_view line : base::split_lines(text)) entries_.emplace_back(line);
  } catch (const base::UserError&) {
    entries_.clear();
  }
}

std::vector<std::string> History::inputs() const {
  std::vector<std::string> inputs;
  for (const std::string& entry : entries_) {
    if (entry.starts_with(origin_ + " ") || inputs.size() == kLongestHistory) break;
    const std::filesystem::path name = entry.substr(entry.find(' ') + 1);
    try {
      std::string input =
          base::read_file(file_.parent_path() / name.filename(), kLargestRecalledInput);
      if (setup_.spec && !spec::validate(*setup_.spec, input).valid()) continue;
      std::erase(inputs, input);
      inputs.insert(inputs.begin(), std::move(input));
    } catch (const base::UserError&) {
      continue;
    }
  }
  return inputs;
}

void History::add(const std::string& input) {
  if (file_.empty()) return;
  try {
    const std::string entry =
        origin_ + " " + keep_input(setup_.exam.machine().cache, input).filename().native();
    if (std::ranges::count(entries_, entry) > 0) return;
    entries_.push_back(entry);
    if (entries_.size() > kLongestHistory) entries_.erase(entries_.begin());
    base::write_file(file_, base::join(entries_, "\n"));
  } catch (const base::JudgeError&) {
    file_.clear();
  }
}

}  // namespace judge::search
