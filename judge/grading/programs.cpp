#include "judge/grading/programs.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <utility>

#include "judge/base/convert.h"
#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/hash.h"
#include "judge/base/text.h"
#include "judge/toolchain/access.h"
#include "judge/toolchain/builder.h"
#include "judge/toolchain/encoding.h"

namespace judge::grading {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMostShownBytes = 128 * base::kKiB;  // Of one submission's sources.

// A file that cannot be read has no text, and its own result says why.
std::string text_of(const fs::path& file) {
  try {
    return toolchain::read_loosely(file);
  } catch (const base::UserError&) {
    return "";
  }
}

// The same whatever an editor did to its line ends.
std::string digest_of(const fs::path& file) {
  return base::Hasher().add(base::trim(base::clean_text(text_of(file)))).hex();
}

toolchain::Source reach_of(const Submission& submission) {
  return {.path = submission.path,
          .header_root = submission.own_files,
          .closed_folders = submission.closed_folders};
}

bool has_a_main_name(const fs::path& file, const ProblemNames& names) {
  return is_project_word(file.stem().native()) || names.is_bare_mention(file.stem().native());
}

// When in doubt it is one: a helper that is judged only adds a line that does not count.
bool may_be_a_program(const fs::path& file, const ProblemNames& names) {
  return is_project_word(file.stem().native()) ||
         !names.match(std::array{file.stem().native()}).problems.empty() ||
         std::ranges::any_of(words_of(text_of(file)), [](const std::string& word) {
           return word == "main" || word == "input" || word == "stdin";
         });
}

std::set<std::string> digests_under(const std::vector<fs::path>& handouts) {
  std::set<std::string> digests;
  for (const fs::path& handout : handouts) {
    std::error_code error;
    if (!exists(handout, error)) throw base::UserError("there is no such --handout", {handout});
    digests.insert(digest_of(handout));
    for (fs::recursive_directory_iterator next(handout, error); !error && next != fs::end(next);
         next.increment(error)) {
      digests.insert(digest_of(next->path()));
    }
  }
  return digests;
}

std::vector<bool> given_copies(const std::vector<Sighting>& sightings,
                               const std::vector<fs::path>& handouts) {
  const std::set<std::string> digests = digests_under(handouts);
  const auto is_given = [&](const fs::path& file) { return digests.contains(digest_of(file)); };
  std::vector<bool> copies;
  copies.reserve(sightings.size());
  for (const Sighting& sighting : sightings) {
    const Submission& each = sighting.submission;
    // The teacher's main.c with the student's list.c is the student's program.
    copies.push_back(each.fault.empty() && is_given(each.path) &&
                     std::ranges::all_of(files_of(each), is_given));
  }
  return copies;
}

std::vector<bool> common_copies(const std::vector<Sighting>& sightings, const ProblemNames& names) {
  using Key = std::pair<std::size_t, std::string>;  // A problem, and an author or a program.
  std::map<std::size_t, std::set<std::string>> authors;
  std::map<Key, std::set<std::string>> holders_of_name, holders;
  for (const auto& sighting : sightings) {
    const Submission& each = sighting.submission;
    authors[each.problem].insert(each.author);
    holders_of_name[{each.problem, each.path.filename()}].insert(each.author);
  }
  const auto is_most = [&](std::size_t count, std::size_t problem) {
    return count >= 2 && 2 * count > authors[problem].size();
  };
  std::vector<Key> programs;
  for (const auto& sighting : sightings) {
    const Submission& each = sighting.submission;
    Key& program = programs.emplace_back(each.problem, each.path.filename());
    if (each.fault.empty() && !has_a_main_name(each.path, names) &&
        is_most(holders_of_name[program].size(), each.problem)) {
      for (const fs::path& file : files_of(each)) program.second += digest_of(file);
      holders[program].insert(each.author);
    }
  }
  std::map<Key, std::size_t> rarest;  // How many share an author's least common program.
  for (std::size_t at = 0; at < sightings.size(); ++at) {
    const std::size_t count = holders[programs[at]].size();
    const Key author{programs[at].first, sightings[at].submission.author};
    std::size_t& least = rarest.try_emplace(author, count).first->second;
    least = std::min(least, count);
  }
  std::set<Key> handouts;
  for (const auto& held : holders) {
    const std::size_t problem = held.first.first;
    const auto with_own_work = std::ranges::count_if(held.second, [&](const std::string& author) {
      return rarest[{problem, author}] < held.second.size();
    });
    if (is_most(static_cast<std::size_t>(with_own_work), problem)) handouts.insert(held.first);
  }
  std::vector<bool> copies;
  copies.reserve(programs.size());
  for (const Key& program : programs) copies.push_back(handouts.contains(program));
  return copies;
}

}  // namespace

std::vector<fs::path> files_of(const Submission& submission) {
  try {
    if (submission.fault.empty()) return toolchain::files_of(reach_of(submission));
  } catch (const base::UserError&) {
    return {submission.path};  // Its own result will say what is wrong with it.
  }
  return {};
}

void drop_helper_files(Walk& walk, const ProblemNames& names) {
  std::map<std::pair<fs::path, std::size_t>, std::vector<const Submission*>> projects;
  for (const Sighting& sighting : walk.sightings) {
    const Submission& each = sighting.submission;
    if (each.own_files != each.path) projects[{each.own_files, each.problem}].push_back(&each);
  }
  std::map<fs::path, std::set<std::size_t>> problems_helped;
  for (const auto& [project, sources] : projects) {
    if (sources.size() == 1 && walk.passed_over.empty()) continue;
    std::map<fs::path, std::set<fs::path>> uses;
    for (const Submission* source : sources) {
      // What a test uses is the program.
      if (base::to_lower(source->path.stem().native()).find("test") != std::string::npos) continue;
      std::set<fs::path>& used = uses[real_path(source->path)];
      for (const fs::path& file : files_of(*source)) used.insert(real_path(file));
    }
    for (const auto& [source, files] : uses) {
      for (const fs::path& file : files) {
        const auto its_own = uses.find(file);
        if (its_own == uses.end() || !its_own->second.contains(source)) {
          problems_helped[file].insert(project.second);
        }
      }
    }
  }
  if (problems_helped.empty()) return;
  std::erase_if(walk.passed_over, [&](const PassedOver& each) {
    return problems_helped.contains(real_path(each.path));
  });
  std::erase_if(walk.sightings, [&](const Sighting& sighting) {
    const Submission& each = sighting.submission;
    return problems_helped[real_path(each.path)].contains(each.problem) &&
           !may_be_a_program(each.path, names);
  });
}

void drop_handouts(Walk& walk, const std::vector<fs::path>& handouts, const ProblemNames& names) {
  const std::vector<bool> copies = handouts.empty() ? common_copies(walk.sightings, names)
                                                    : given_copies(walk.sightings, handouts);
  const char* reason = handouts.empty() ? "handed out, it seems: most of the class has this same "
                                          "file; if not, name what you gave out with --handout"
                                        : "an unchanged copy of a --handout";
  std::vector<Sighting> all = std::exchange(walk.sightings, {});
  for (std::size_t at = 0; at < all.size(); ++at) {
    if (copies[at]) {
      walk.passed_over.push_back({all[at].submission.path, {all[at].submission.shown, reason}});
    } else {
      walk.sightings.push_back(std::move(all[at]));
    }
  }
}

std::vector<SourceText> texts_of(const Submission& submission, const std::vector<fs::path>& files,
                                 const std::string& encoding) {
  const toolchain::Source reach = reach_of(submission);
  std::vector<SourceText> texts;
  std::size_t room = kMostShownBytes;
  for (const fs::path& file : files) {
    if (!toolchain::Access(reach).is_own(file)) continue;
    const std::string text = base::clean_text(base::as_utf8(text_of(file), encoding).text);
    const std::size_t shown = base::character_start(text, room);
    room -= shown;
    texts.push_back({composed(without_copy_paths(submission, file.lexically_normal())),
                     base::printable(text.substr(0, shown)) + (shown < text.size() ? "..." : "")});
  }
  return texts;
}

std::string without_copy_paths(const Submission& submission, const std::string& text) {
  if (submission.path == submission.shown) return text;
  const fs::path& own = submission.own_files;
  return base::replace_all(text, ((own == submission.path ? own.parent_path() : own) / "").native(),
                           "");
}

}  // namespace judge::grading
