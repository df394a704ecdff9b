#include "judge/grading/authors.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <utility>

#include "judge/base/text.h"
#include "judge/grading/items.h"

namespace judge::grading {
namespace {

namespace fs = std::filesystem;

// "submissions", "section 2" or, with one other word allowed, "hw1-late".
bool names_a_group(const std::string& name, std::size_t other_words) {
  constexpr std::array kWords{"submissions", "students", "class", "section", "sec", "late",
                              "ontime",      "분반",     "반",    "제출물",  "지각"};
  std::size_t groups = 0, others = 0;
  for (const std::string& word : words_of(name)) {
    if (std::ranges::count(kWords, word) > 0) {
      ++groups;
    } else if (word.size() > 1 && !base::is_digit(word[0])) {
      ++others;
    }
  }
  return groups > 0 && others <= other_words;
}

// The same for "student_2" and "student_3", and for any two names with student numbers.
std::string shape_of(const std::string& name) {
  const std::string number = student_number(name);
  std::string shape = name;
  std::erase_if(shape, base::is_digit);
  return number.empty() ? shape : std::string(number.size(), '0');
}

// A folder, as far as it holds work on one problem.
struct Holder {
  fs::path path;
  std::string name;
  bool mentions = false;  // Its name speaks of the problem,
  bool is_bare = false;   // and of nothing else.
  bool is_group = false;
  // What lies in it, less folders that only sort by problem, and whether that is surely no person.
  std::map<std::string, bool> entries;
  std::set<Holder*> peers;  // The folders in it that name the problem and something more.
  std::map<std::string, std::size_t> entries_of_people;  // Of the other folders in it.
  std::map<std::string, std::size_t> shapes_of_people;   // Likewise, of their names.
  std::optional<bool> peers_are_people;
  std::optional<bool> is_one_authors;

  [[nodiscard]] bool has_nameless() const {
    return std::ranges::any_of(entries, [](const auto& entry) { return entry.second; });
  }
};

// Decided once for all of them: "hw1-ann" and "hw1-bo" hold files of the same names, or one each,
// while "hw1-a" and "hw1-b" hold many, of different names.
bool look_like_people(const std::set<Holder*>& peers) {
  std::map<std::string, std::size_t> holders;
  std::set<std::string> numbers;
  std::size_t entries = 0, singles = 0, repositories = 0;
  for (const Holder* peer : peers) {
    for (const auto& entry : peer->entries) ++holders[entry.first];
    entries += peer->entries.size();
    singles += peer->entries.size() == 1 ? 1 : 0;
    numbers.insert(student_number(peer->name));
    std::error_code ignored;
    repositories += exists(peer->path / ".git", ignored) ? 1 : 0;
  }
  const auto most = [&](std::size_t count) { return count >= 2 && 2 * count > peers.size(); };
  if (most(repositories) || most(numbers.size() - numbers.count(""))) return true;
  // Two sections may well have a Kim each.
  const bool trusts_repeats = peers.size() > 2 || singles > 0;
  std::size_t usual = 0, either = 0;
  for (const Holder* peer : peers) {
    const bool is_usual = std::ranges::any_of(peer->entries, [&](const auto& entry) {
      return entry.second || (trusts_repeats && most(holders[entry.first]));
    });
    usual += is_usual ? 1 : 0;
    either += is_usual || peer->entries.size() == 1 ? 1 : 0;
  }
  return entries <= 6 * peers.size() && most(peers.size() > 2 ? either : std::max(usual, singles));
}

bool holds_people(Holder& folder) {
  if (!folder.peers_are_people) folder.peers_are_people = look_like_people(folder.peers);
  return *folder.peers_are_people;
}

class AuthorFinder {
 public:
  AuthorFinder(const std::vector<Candidate>& candidates, const ProblemNames& problems)
      : candidates_(candidates), problems_(problems) {
    for (const Candidate& candidate : candidates) chains_.push_back(chain_of(candidate));
  }

  std::vector<Author> find() {
    std::vector<Author> authors;
    std::vector<fs::path> origins;
    for (std::size_t at = 0; at < candidates_.size(); ++at) {
      const std::vector<Holder*>& chain = chains_[at];
      std::size_t depth = 1;
      while (depth < chain.size() && !is_one_authors(*chain[depth], *chain[depth - 1])) ++depth;
      const fs::path file = candidates_[at].root / candidates_[at].file;
      authors.push_back(depth < chain.size()
                            ? Author{composed(chain[depth]->name), chain[depth]->path}
                            : Author{composed(stem_of(file)), file});
      origins.push_back(origin_of(chain, depth));
    }
    part_namesakes(authors, origins);
    return authors;
  }

 private:
  static std::string stem_of(const fs::path& file) { return Item{file.filename()}.stem(); }

  // A stand-in for what holds all the roots, then the candidate's root and its folders.
  std::vector<Holder*> chain_of(const Candidate& candidate) {
    const std::vector<std::string> parts(candidate.file.begin(), candidate.file.end());
    std::vector<std::string> names = parts;
    names.back() = stem_of(candidate.file);
    const auto is_bare = [&](std::size_t at) {
      return candidate.mentions.contains(at) && problems_.says_no_more(names[at]);
    };
    std::vector<Holder*> chain{&holders_[{candidate.problem, ""}]};
    fs::path path = candidate.root;
    for (std::size_t depth = 0; depth < names.size(); path /= parts[depth++]) {
      const fs::path folder = path.empty() ? "." : path;
      Holder& parent = *chain.back();
      Holder& holder = *chain.emplace_back(&holders_[{candidate.problem, folder}]);
      if (holder.path.empty()) {
        holder.path = folder;
        holder.name = depth == 0 ? real_path(folder).filename().native() : names[depth - 1];
        holder.mentions = depth > 0 && candidate.mentions.contains(depth - 1);
        holder.is_bare = depth > 0 && is_bare(depth - 1);
        holder.is_group = names_a_group(holder.name, holder.mentions ? 1 : 0);
        if (!holder.mentions) ++parent.shapes_of_people[shape_of(holder.name)];
      }
      const bool is_peer = depth == 0 || (holder.mentions && !holder.is_bare);
      if (is_peer && !holder.is_group) parent.peers.insert(&holder);
      contents_[folder].insert(parts[depth]);

      std::size_t first = depth;
      while (first + 1 < names.size() && is_bare(first)) ++first;
      const bool is_nameless = is_bare(first) || is_project_word(names[first]);
      if (holder.entries.emplace(parts[first], is_nameless).second && !holder.mentions) {
        ++parent.entries_of_people[parts[first]];
      }
    }
    return chain;
  }

  bool is_one_authors(Holder& folder, Holder& parent) {
    // A root, as in `judge grade class/*`.
    if (parent.path.empty()) {
      return !folder.is_group && holds_people(parent) && folder.has_nameless();
    }
    if (!folder.is_one_authors) folder.is_one_authors = looks_like_one_authors(folder, parent);
    return *folder.is_one_authors;
  }

  bool looks_like_one_authors(Holder& folder, Holder& parent) {
    if (folder.is_bare) return false;
    const auto usual = std::ranges::count_if(folder.entries, [&](const auto& entry) {
      return entry.second || (folder.mentions && parent.entries_of_people[entry.first] >= 2);
    });
    const bool is_project =
        folder.entries.contains("src") || 2 * usual >= std::ssize(folder.entries);
    if (folder.is_group) return !folder.mentions && is_project;
    if (folder.mentions) {
      return is_project || holds_people(parent) ||
             parent.shapes_of_people[shape_of(folder.name)] >= 2;
    }
    const bool wraps_the_class =
        contents_[parent.path].size() == 1 && !folder.has_nameless() && holds_people(folder);
    return !wraps_the_class;
  }

  // The folder that holds an author's files, less the folders that only sort them by problem.
  static fs::path origin_of(const std::vector<Holder*>& chain, std::size_t depth) {
    if (depth == 1) return real_path(chain[1]->path).parent_path();
    const auto only_sorts = [&](std::size_t at) {
      return chain[at]->mentions && !chain[at]->is_group &&
             (chain[at]->is_bare || chain[at - 1]->peers.size() == 1);
    };
    while (--depth > 1 && only_sorts(depth)) {
    }
    return real_path(chain[depth]->path);
  }

  // Namesakes on one problem get as many of their folders before the name as tell them apart.
  void part_namesakes(std::vector<Author>& authors, std::vector<fs::path>& origins) const {
    for (;;) {
      std::map<std::pair<std::size_t, std::string>, fs::path> first_origin;
      std::set<std::string> shared;
      for (std::size_t at = 0; at < authors.size(); ++at) {
        const auto first =
            first_origin.try_emplace({candidates_[at].problem, authors[at].name}, origins[at])
                .first;
        if (first->second != origins[at]) shared.insert(authors[at].name);
      }
      if (shared.empty()) return;
      for (std::size_t at = 0; at < authors.size(); ++at) {
        if (!shared.contains(authors[at].name)) continue;
        authors[at].name.insert(0, composed(origins[at].filename().native()) + "/");
        origins[at] = origins[at].parent_path();
      }
    }
  }

  const std::vector<Candidate>& candidates_;
  const ProblemNames& problems_;
  std::map<std::pair<std::size_t, std::string>, Holder> holders_;  // By problem and path.
  std::map<std::string, std::set<std::string>> contents_;          // Whatever the problem.
  std::vector<std::vector<Holder*>> chains_;                       // One for each candidate.
};

}  // namespace

std::vector<Author> find_authors(const std::vector<Candidate>& candidates,
                                 const ProblemNames& problems) {
  return AuthorFinder(candidates, problems).find();
}

fs::path real_path(const fs::path& path) {
  std::error_code ignored;
  return fs::canonical(path, ignored);
}

}  // namespace judge::grading
