#include "judge/problem/case_batch.h"

#include <csignal>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/problem/manifest.h"
#include "judge/problem/new_case.h"
#include "judge/problem/subtasks.h"

namespace judge::problem {
namespace {

namespace fs = std::filesystem;

// The reference can give a longer one again.
constexpr std::uint64_t kLongestStoredAnswer = 64 * base::kKiB;

// Each subtask narrows the recipes in it, which may make them give other inputs.
void settle_subtasks(const Problem& problem, NewCase& test, Subtasks& subtasks) {
  SpecRecipe& recipe = test.recipe.value();
  const auto makes_the_same = [&] {
    recipe.spec = within_subtasks(problem, problem.spec.value(), subtasks);
    const std::string& shape = recipe.look.shape;
    return (shape.empty() || std::ranges::count(spec::shape_names(*recipe.spec), shape) > 0) &&
           spec::generate(*recipe.spec, recipe.seed, recipe.size, recipe.look) == test.input.str();
  };
  const auto is_other = [&](std::size_t index) {
    return index != test.subtask && !problem.groups[index].where.empty();
  };
  if (std::ranges::none_of(subtasks, is_other) || makes_the_same()) return;
  std::erase_if(subtasks, is_other);
  recipe.spec = within_subtasks(problem, problem.spec.value(), subtasks);
}

std::string line_of_json(const base::Json& object) {
  std::vector<std::string> members;
  for (const auto& [key, value] : object.items())
    members.push_back(fmt::format("\"{}\": {}", key, base::dump_json(value)));
  return "{" + base::join(members, ", ") + "}";
}

// While it lives, Ctrl-C waits.
class Uninterrupted {
 public:
  Uninterrupted() {
    sigset_t all;
    ::sigfillset(&all);
    ::pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  Uninterrupted(const Uninterrupted&) = delete;
  Uninterrupted& operator=(const Uninterrupted&) = delete;
  ~Uninterrupted() { ::pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace

bool CaseBatch::is_free(const std::string& name, const fs::path& input) const {
  return std::ranges::count(problem_.cases, name, &Case::name) == 0 && !is_case_taken(input);
}

bool CaseBatch::join_groups(Case& test, const Subtasks& fitting) {
  std::vector<std::size_t> takers;
  for (std::size_t index = 0; index < problem_.groups.size(); ++index) {
    const Group& group = problem_.groups[index];
    if (!takes_case(group, test.name)) continue;
    if (!all_subtasks(problem_).empty() && std::ranges::count(fitting, index) == 0) return false;
    takers.push_back(index);
  }
  for (const std::size_t index : takers) {
    Group& group = problem_.groups[index];
    group.members.push_back({.index = problem_.cases.size()});
    test.points = group.points.value_or(0) / static_cast<double>(group.members.size());
    if (group.spec) test.subtasks.push_back(index);
  }
  return !takers.empty() || problem_.groups.empty() || problem_.new_cases;
}

std::optional<CaseBatch::Place> CaseBatch::add(NewCase test) {
  const fs::path secrets = folder_for_new_cases(problem_, /*sample=*/false);
  if (problem_.manifest.empty()) test.recipe.reset();
  Subtasks subtasks =
      problem_.groups.empty() ? Subtasks() : subtasks_that_fit(problem_, test.input.str());
  if (test.recipe) settle_subtasks(problem_, test, subtasks);
  const std::string stem =
      (subtasks.empty() ? whole_group_prefix(problem_) : folder_of(problem_, subtasks) + "/") +
      test.stem;
  const bool is_loose = !test.recipe && base::to_lower(secrets.filename().native()) != "secret";
  Case added;
  fs::path file;
  for (int number = 1; added.name.empty() || !is_free(added.name, file); ++number) {
    // A recipe's case is numbered by its seed.
    const std::string name =
        !test.recipe ? fmt::format("{}-{}", stem, number)
                     : fmt::format("{}{}-{}", stem, number > 1 ? std::to_string(number) : "",
                                   test.recipe->seed);
    added.name = is_loose ? name : "secret/" + name;
    file = secrets / (name + ".in");
  }
  if (!join_groups(added, subtasks)) return std::nullopt;
  if (test.recipe) {
    added.input = *test.recipe;
    recipes_.push_back(line_of_json(recipe_to_json(added.name, *test.recipe)));
    file = problem_.manifest;
  } else {
    const NewCases rules = problem_.new_cases.value_or(NewCases());
    added.input = InlineText{files_.emplace_back(File{file, test.input.str()}).text};
    if (!test.answer && rules.need_answer_files && problem_.needs_answers())
      throw base::UserError("no case was added, since nothing has answered it", {problem_.folder});
    if (rules.need_answer_files || (test.answer && test.answer->size() <= kLongestStoredAnswer)) {
      files_.push_back({fs::path(file).replace_extension(rules.answer_extension),
                        test.answer.value_or(base::Bytes()).str()});
      added.answer = InlineText{files_.back().text};
    }
  }
  problem_.cases.push_back(added);
  return Place{added.name, file};
}

std::string CaseBatch::manifest_with_recipes() const {
  const std::string file = problem_.manifest;
  const std::string text = fs::exists(file) ? base::read_file(file) : "{\n  \"format\": 1\n}\n";
  const std::string line_break = text.find('\r') != std::string::npos ? "\r\n" : "\n";
  const std::string lines = line_break + "    " + base::join(recipes_, "," + line_break + "    ");
  const base::Json before = base::parse_json(text, file);
  if (!before.contains("recipes")) {
    const std::size_t end = text.find_last_not_of(" \t\r\n", text.rfind('}') - 1) + 1;
    return std::string(text).insert(
        end, fmt::format(",{0}  \"recipes\": [{1}{0}  ]", line_break, lines));
  }
  // The list's bracket is the one after which they parse as recipes.
  const std::size_t count = before["recipes"].size();
  for (std::size_t at = 0; (at = text.find('[', at + 1)) != std::string::npos;) {
    std::string after = std::string(text).insert(at + 1, lines + (count > 0 ? "," : ""));
    const base::Json parsed = base::Json::parse(after, nullptr, /*allow_exceptions=*/false);
    if (parsed.is_object() && parsed.at("recipes").size() > count) return after;
  }
  throw base::UserError("'recipes' must be a list", {file});
}

void CaseBatch::write() const {
  const std::string manifest = recipes_.empty() ? "" : manifest_with_recipes();
  const Uninterrupted uninterrupted;
  std::vector<fs::path> made;  // Folders come before what is in them.
  try {
    for (const auto& [path, text] : files_) {
      const auto first_folder = std::ssize(made);
      for (fs::path folder = fs::absolute(path).parent_path(); !fs::exists(folder);
           folder = folder.parent_path())
        made.insert(made.begin() + first_folder, folder);
      if (!base::write_new_file(path, text))
        throw base::UserError("this file has just appeared, so no case was added", {path});
      made.push_back(path);
    }
    if (!recipes_.empty()) base::write_file(fs::weakly_canonical(problem_.manifest), manifest);
  } catch (...) {
    std::error_code ignored;
    for (; !made.empty(); made.pop_back()) fs::remove(made.back(), ignored);
    throw;
  }
}

}  // namespace judge::problem
