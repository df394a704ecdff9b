#include "judge/verify/mutants.h"

#include <map>
#include <mutex>
#include <random>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/hash.h"
#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/exam/examiner.h"
#include "judge/exam/load_case.h"

namespace judge::verify {
namespace {

using problem::Verdict;

// A mutant that takes this long, and so many times as long as the reference, is taken to hang.
constexpr base::Duration kLeastPatience = std::chrono::seconds(2);
constexpr int kHangingSlowdown = 100;

// The kinds take turns, so that a sample has the rare ones too.
std::vector<dialect::Mutant> in_order_of_trial(const std::vector<dialect::Mutant>& mutants,
                                               std::uint64_t seed) {
  std::mt19937_64 random(seed);
  std::multimap<std::uint64_t, const dialect::Mutant*> shuffled, by_turn;
  for (const dialect::Mutant& mutant : mutants) shuffled.emplace(random(), &mutant);
  std::map<std::string_view, std::uint64_t> turns;
  for (const auto& [key, mutant] : shuffled) by_turn.emplace(turns[mutant->kind]++, mutant);
  std::vector<dialect::Mutant> order;
  order.reserve(mutants.size());
  for (const auto& [turn, mutant] : by_turn) order.push_back(*mutant);
  return order;
}

std::string hash_of_build(const toolchain::Program& program) {
  base::Hasher hasher;
  std::set<std::filesystem::path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(program.folder)) {
    if (entry.is_regular_file()) files.insert(entry.path());
  }
  for (const std::filesystem::path& file : files) hasher.add(base::Bytes::open(file));
  return hasher.hex();
}

class MutantRunner {
 public:
  MutantRunner(const exam::Exam& exam, std::filesystem::path scratch, Report& outcome)
      : exam_(exam),
        reference_(exam.reference()),
        text_(base::read_file(reference_.files.front().path)),
        reference_build_(hash_of_build(reference_)),
        scratch_(std::move(scratch)),
        outcome_(outcome) {
    exam::Examiner examiner(exam, reference_);
    for (const problem::Case& test : exam.problem().cases) {
      const check::Test loaded = exam::load_case(exam, test);
      trials_.push_back({loaded, examiner.judge(loaded).result.cpu});
    }
    std::ranges::stable_sort(trials_, {}, [](const Timed& each) { return each.test.input.size(); });
  }

  [[nodiscard]] MutantTrial run(const Ambition& ambition, const Progress& progress) {
    const std::vector<dialect::Mutant> mutants = in_order_of_trial(
        dialect::mutants_of(reference_.dialect->lexis, reference_.dialect->mistakes.value(), text_),
        ambition.seed);
    MutantTrial trial{.possible = mutants.size()};
    // Each round makes up for those of the last that did not compile.
    for (std::size_t next = 0; next < mutants.size() && trial.tried < ambition.most_mutants;) {
      const std::size_t count =
          std::min(mutants.size() - next, ambition.most_mutants - trial.tried);
      const std::size_t goal = trial.tried + count;
      const auto visit = [&](std::size_t index, unsigned, const std::stop_token& stop) {
        const bool was_built = try_one(mutants[next + index], next + index, stop);
        const std::scoped_lock lock(mutex_);
        trial.tried += was_built ? 1 : 0;
        progress(fmt::format("mutants {}/{}, {} passing", trial.tried, goal, passing_.size()));
      };
      base::for_each_index(exam_.machine().jobs, count, visit);
      next += count;
    }
    for (auto& [place, each] : passing_) {
      trial.passing.push_back(std::move(each.first));
      trial.survivors.push_back(std::move(each.second));
    }
    return trial;
  }

 private:
  struct Timed {
    check::Test test;
    base::Duration reference_cpu{};
  };

  // A copy of all the reference's files, so that they find each other as they did.
  [[nodiscard]] toolchain::Source source_with(const dialect::Mutant& mutant,
                                              std::size_t number) const {
    const std::filesystem::path folder = scratch_ / std::to_string(number);
    toolchain::Source source = toolchain::source_of(exam_.problem().reference.value());
    if (base::is_folder(source.path)) source.entry.clear();
    source.language = reference_.language;
    source.path = folder / reference_.files.front().built_name;
    base::write_file(source.path, mutant.applied_to(text_));
    for (const toolchain::UserFile& file : std::span(reference_.files).subspan(1))
      base::write_file(folder / file.built_name, base::Bytes::open(file.path));
    return source;
  }

  [[nodiscard]] MutantReport describe(const dialect::Mutant& mutant) const {
    const auto line_of = [&](const std::string& text) {
      const std::size_t start = std::string_view(text).substr(0, mutant.offset).rfind('\n') + 1;
      return std::string(base::trim(text.substr(start, text.find('\n', start) - start)));
    };
    return {reference_.files.front().path.filename(), base::line_number_at(text_, mutant.offset),
            std::string(mutant.kind), line_of(text_), line_of(mutant.applied_to(text_))};
  }

  [[nodiscard]] bool passes(const Survivor& mutant, const std::stop_token& stop) {
    const exec::Limits limits = exam_.limits_for(mutant.program);
    std::optional<exam::Examiner> examiner;
    base::Duration patience{};
    for (const auto& [test, reference_cpu] : trials_) {
      const base::Duration needed =
          std::min(limits.cpu, std::max(kLeastPatience, kHangingSlowdown * reference_cpu));
      if (std::exchange(patience, needed) != needed)
        examiner.emplace(exam_, mutant.program, exam::with_time_limit(limits, needed));
      const exam::CaseResult result = examiner.value().judge(test, stop).result;
      if (result.verdict == Verdict::kAccepted) continue;
      const std::scoped_lock lock(mutex_);
      if (result.verdict == Verdict::kJudgeError && !std::exchange(has_met_failure_, true)) {
        outcome_.add(Severity::kWarning, Check::kMutants, mutant.name,
                     fmt::format("gets JE on {}, and so may a solver: {}", test.origin->name,
                                 result.message));
      }
      return false;
    }
    return true;
  }

  // False if it does not compile.
  bool try_one(const dialect::Mutant& mutant, std::size_t number, const std::stop_token& stop) {
    const toolchain::Source source = source_with(mutant, number);
    const toolchain::Build build = exam_.build_solution(source, stop);
    if (!build.program) return false;
    MutantReport report = describe(mutant);
    std::optional<Survivor> survivor;
    if (hash_of_build(*build.program) != reference_build_) {
      survivor = {.name = fmt::format("a mutant of {}:{}", report.file, report.line),
                  .source = source,
                  .program = *build.program,
                  .is_mutant = true};
      if (!passes(*survivor, stop)) return true;
    }
    const std::scoped_lock lock(mutex_);
    passing_[{mutant.offset, number}] = {std::move(report), std::move(survivor)};
    return true;
  }

  const exam::Exam& exam_;
  const toolchain::Program& reference_;
  const std::string text_, reference_build_;
  const std::filesystem::path scratch_;
  std::vector<Timed> trials_;  // The smallest first.

  std::mutex mutex_;  // Guards all below.
  Report& outcome_;
  bool has_met_failure_ = false;
  std::map<std::pair<std::size_t, std::size_t>, std::pair<MutantReport, std::optional<Survivor>>>
      passing_;
};

}  // namespace

void require_mutable_reference(const exam::Exam& exam) {
  if (exam.reference().dialect->mistakes) return;
  std::set<std::string> names;
  for (const std::string& language : toolchain::language_names()) {
    const dialect::Dialect& dialect = dialect::named(toolchain::dialect_of(language));
    if (dialect.mistakes) names.emplace(dialect.name);
  }
  throw base::UserError(fmt::format("--mutants needs a reference in one of {}",
                                    base::join(std::vector(names.begin(), names.end()), ", ")),
                        {exam.problem().reference.value().path});
}

MutantTrial try_mutants(const exam::Exam& exam, const Ambition& ambition,
                        const std::filesystem::path& scratch, const Progress& progress,
                        Report& outcome) {
  return MutantRunner(exam, scratch, outcome).run(ambition, progress);
}

}  // namespace judge::verify
