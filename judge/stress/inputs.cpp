#include "judge/stress/inputs.h"

#include <algorithm>
#include <atomic>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/parallel.h"

namespace judge::stress {

InputMaker::InputMaker(const grade::Exam& exam, const std::optional<spec::Spec>& spec,
                       std::optional<spec::Size> size)
    : problem_(exam.problem()),
      narrowed_(spec.has_value()),
      spec_(spec ? spec : problem_.spec),
      size_(size.value_or(spec::Size::kAny)),
      generators_(exam),
      validator_(exam) {
  if (!spec_ && problem_.generators.empty()) {
    throw base::UserError("this problem has no io.spec and no generator; add one, or pass --spec",
                          {problem_.folder});
  }
  if (spec_) spec_ = spec_->without_empty_ranges();
  if (problem_.generators.empty() || (spec_ && spec_->can_generate())) return;
  spec_.reset();
  if (size) throw base::UserError("--size has no effect on a generator program; leave it out");
}

std::string InputMaker::make(std::uint64_t seed) {
  constexpr std::uint64_t kAttempts = 1000;
  // Far enough to keep clear of the next seeds, and within a generator's `int`.
  constexpr std::uint64_t kStep = 1'000'003;
  std::optional<spec::Fault> fault;
  for (std::uint64_t attempt = 0; attempt < kAttempts; ++attempt) {
    const std::uint64_t drawn = seed + attempt * kStep;
    std::string input = spec_ ? spec::generate(*spec_, drawn, size_)
                              : generators_.run(problem_.generators.front(), drawn);
    const bool obeys_spec = spec_ && !narrowed_;
    if (obeys_spec && problem_.validators.empty()) return input;
    const base::Bytes bytes(input);
    fault = obeys_spec ? validator_.run_validators(bytes) : validator_.validate(bytes).fault;
    if (!fault) return input;
  }
  throw base::UserError(fmt::format("none of {} inputs was valid for this problem: {}",
                                    base::format_count(kAttempts), fault->message));
}

std::vector<CheckedInput> check_inputs(const grade::Exam& exam,
                                       const std::vector<std::string>& files, bool strict) {
  const problem::Problem& problem = exam.problem();
  if (!grade::InputValidator(exam).has_rules()) {
    throw base::UserError("this problem has no io.spec and no validator; add one, or pass --spec",
                          {problem.folder});
  }
  std::vector<CheckedInput> checked(files.empty() ? problem.cases.size() : files.size());
  if (checked.empty()) {
    throw base::UserError("there are no cases to check; name the files, or - for standard input",
                          {problem.folder});
  }
  std::atomic<std::size_t> next = 0;
  base::run_workers(exam.machine().jobs, {}, [&](unsigned, const std::stop_token& stop) {
    grade::InputValidator validator(exam);
    for (std::size_t i = next++; i < checked.size() && !stop.stop_requested(); i = next++) {
      if (!files.empty()) {
        checked[i] = {files[i],
                      validator.validate(base::Bytes(base::read_stream(files[i])), strict)};
        continue;
      }
      const problem::Case& test = problem.cases[i];
      const auto* file = std::get_if<std::filesystem::path>(&test.input);
      const bool as_saved = strict && file != nullptr;
      checked[i] = {file != nullptr && problem.storage.empty() ? file->native() : test.name,
                    validator.validate(as_saved ? base::Bytes::open(*file) : exam.input_of(test),
                                       strict, &test)};
    }
  });
  return checked;
}

spec::Spec with_call_of(const problem::Problem& problem, const spec::Spec& narrower) {
  const spec::Call* call = problem.call();
  const std::string expected = call != nullptr ? spec::to_string(*call) : "";
  if (!narrower.call()) {
    return call != nullptr ? spec::Spec::parse(narrower.text() + "\ncall " + expected, "--spec")
                           : narrower;
  }
  const spec::Call& own = *narrower.call();
  // Arguments go by position, so their names may differ.
  if (call != nullptr && own.result == call->result && own.in_place == call->in_place &&
      std::ranges::equal(own.parameters, call->parameters, {}, &spec::Parameter::type,
                         &spec::Parameter::type)) {
    return narrower;
  }
  throw base::UserError("the `call` in --spec is not this problem's; leave it out");
}

}  // namespace judge::stress
