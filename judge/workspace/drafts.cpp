#include "judge/workspace/drafts.h"

#include <algorithm>
#include <array>
#include <utility>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/dialect/find.h"
#include "judge/statement/examples.h"
#include "judge/toolchain/builder.h"
#include "judge/toolchain/encoding.h"
#include "judge/workspace/solutions.h"

namespace judge::workspace {
namespace {

namespace fs = std::filesystem;

// The case's input or answer, if it is stored.
template <typename Stored>
std::optional<base::Bytes> stored(const Stored& where) {
  if (const auto* file = std::get_if<fs::path>(&where)) return base::Bytes::open(*file);
  if (const auto* given = std::get_if<problem::InlineText>(&where)) return base::Bytes(given->text);
  return std::nullopt;
}

// Where no case is called a sample, the first few small ones stand in.
std::vector<statement::Sample> samples_of(const problem::Problem& problem) {
  constexpr std::size_t kMostStandIns = 20;
  constexpr std::size_t kLargestStandIn = 8 * base::kKiB;
  const bool has_samples = std::ranges::any_of(problem.cases, &problem::Case::sample);
  std::vector<statement::Sample> samples;
  for (const problem::Case& test : problem.cases) {
    if (has_samples ? !test.sample : samples.size() == kMostStandIns) continue;
    const std::optional<base::Bytes> input = stored(test.input), answer = stored(test.answer);
    if (!input || (!has_samples && input->size() > kLargestStandIn)) continue;
    samples.push_back({base::clean_text(input->substr(0, base::kMiB)),
                       answer ? base::clean_text(answer->substr(0, base::kMiB)) : ""});
  }
  return samples;
}

const dialect::Dialect& dialect_of_file(const fs::path& file) {
  const std::optional<std::string> language =
      fs::is_regular_file(file) ? toolchain::language_of(file) : std::nullopt;
  return language ? dialect::named(toolchain::dialect_of(*language)) : dialect::plain();
}

bool reads_its_own_input(const fs::path& solution) {
  const std::string text = toolchain::read_loosely(solution);
  return text.find("stdin") != std::string::npos ||
         std::ranges::any_of(
             std::array{"main", "Main", "input", "open", "readFileSync"}, [&](const char* word) {
               return dialect::Outline(dialect_of_file(solution), text).mentions(word);
             });
}

// Read in the wrong language, code seems to have functions such as `else (a, b)`.
bool is_entry(const dialect::Outline& outline, const std::string& name) {
  return base::to_lower(name) == "solution" ||
         std::ranges::any_of(outline.functions, [&](const dialect::Function& function) {
           return outline.name_of(function) == name && function.is_in("Solution");
         });
}

}  // namespace

statement::FindCall call_finder(std::vector<std::string> starter_code,
                                std::vector<fs::path> solutions) {
  return [codes = std::move(starter_code),
          files = std::move(solutions)](const spec::Call& shown) -> std::optional<spec::Call> {
    std::optional<spec::Call> untyped;
    for (const std::string& code : codes) {
      if (code.find("olution") == std::string::npos) continue;
      // Its language is not known. The one that reads a type in it is right, if any does.
      for (const dialect::Dialect& language : dialect::dialects()) {
        const dialect::Outline outline(language, code);
        std::optional<spec::Call> call = dialect::declared_call(outline, shown);
        if (!call || !is_entry(outline, call->name)) continue;
        if (base::to_lower(code).find(base::to_lower(dialect::declaration(
                language, dialect::routines_of(*call).front()))) != std::string::npos)
          return call;
        if (!untyped || language.grammar.is_untyped) untyped = call;
      }
    }
    if (untyped) return untyped;
    for (const fs::path& file : files) {
      if (dialect_of_file(file).wrap == nullptr) continue;
      const std::string text = toolchain::read_loosely(file);
      if (auto call = dialect::declared_call(dialect::Outline(dialect_of_file(file), text), shown))
        return call;
    }
    return std::nullopt;
  };
}

std::optional<spec::Spec> draft_for(const problem::Problem& problem, const fs::path& solution) {
  statement::Page page;
  for (const auto& [language, file] : problem.statements) {
    if (!page.markdown.empty() && language != "en") continue;
    if (base::to_lower(file.extension().native()) == ".md")
      page = statement::read_page(base::read_file(file, statement::kMostPageBytes), file);
  }
  page.samples = samples_of(problem);
  if (const spec::Call* call = problem.call()) {
    page.is_function = true;
    const bool is_guessed = problem.spec->text().find(statement::kGuessedCall) != std::string::npos;
    if (!is_guessed) return statement::draft_spec(page, [&](const spec::Call&) { return *call; });
  }
  return statement::draft_spec(
      page, call_finder(page.code,
                        solution.empty() ? solutions_in(problem.folder) : std::vector{solution}));
}

void adopt_signature(problem::Problem& problem, const fs::path& solution) {
  if (problem.spec) {
    problem.spec = statement::with_found_call(*problem.spec, call_finder({}, {solution}));
    return;
  }
  // This is on the way to every verdict, so it starts with what is cheap.
  const std::optional<base::Bytes> first =
      problem.cases.empty() ? std::nullopt : stored(problem.cases[0].input);
  if (!first || first->substr(0, 40).find_first_of("=[\"") == std::string::npos) return;
  if (!problem.added_files.empty() || dialect_of_file(solution).wrap == nullptr ||
      reads_its_own_input(solution))
    return;
  const std::optional<spec::Call> shown =
      statement::call_shown_by({.samples = samples_of(problem)});
  const std::optional<spec::Call> call =
      shown && !shown->is_class() ? call_finder({}, {solution})(*shown) : shown;
  if (call) problem.spec = spec::Spec::parse("call " + spec::to_string(*call), solution);
}

}  // namespace judge::workspace
