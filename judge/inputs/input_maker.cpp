#include "judge/inputs/input_maker.h"

#include <algorithm>
#include <deque>

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/base/parallel.h"
#include "judge/inputs/case_input.h"

namespace judge::inputs {
namespace {

// A plain file is read once, when it is checked; copying it costs as much as checking it.
base::Bytes open_input(const std::string& file) {
  constexpr std::uintmax_t kLargest = 256 * base::kMiB;
  std::error_code not_a_file;
  const bool is_plain = file != "-" && std::filesystem::file_size(file, not_a_file) <= kLargest;
  return is_plain ? base::Bytes::open(file) : base::Bytes(base::read_stream(file, kLargest));
}

}  // namespace

InputMaker::InputMaker(const toolchain::ProblemPrograms& programs,
                       const std::optional<spec::Spec>& spec, std::optional<spec::Size> size,
                       spec::Look look)
    : problem_(programs.problem()),
      narrowed_(spec.has_value()),
      spec_(spec ? spec : problem_.spec),
      size_(size.value_or(spec::Size::kAny)),
      look_(std::move(look)),
      generators_(programs),
      validator_(programs) {
  if (!spec_ && problem_.generators.empty()) {
    throw base::UserError("this problem has no io.spec and no generator; add one, or pass --spec",
                          {problem_.folder});
  }
  if (problem_.generators.empty() || (spec_ && spec_->can_generate())) return;
  spec_.reset();
  if (size) throw base::UserError("--size has no effect on a generator program; leave it out");
}

base::Bytes InputMaker::make(std::uint64_t seed) {
  constexpr std::uint64_t kAttempts = 1000;
  // Far enough to keep clear of the next seeds, and within a generator's `int`.
  constexpr std::uint64_t kStep = 1'000'003;
  std::optional<spec::Fault> fault;
  for (std::uint64_t attempt = 0; attempt < kAttempts; ++attempt) {
    const std::uint64_t drawn = seed + attempt * kStep;
    shortfalls_.clear();
    std::string input = spec_ ? spec::generate(*spec_, drawn, size_, look_, &shortfalls_)
                              : generators_.run(problem_.generators.front(), drawn);
    const bool obeys_spec = spec_ && !narrowed_;
    base::Bytes bytes(std::move(input));
    fault = obeys_spec ? validator_.run_validators(bytes) : validator_.validate(bytes).fault;
    if (!fault) return bytes;
  }
  throw base::UserError(fmt::format("none of {} inputs was valid for this problem: {}",
                                    base::format_count(kAttempts), fault->message));
}

std::vector<CheckedInput> check_inputs(const toolchain::ProblemPrograms& programs,
                                       const std::vector<std::string>& files, bool strict) {
  const problem::Problem& problem = programs.problem();
  if (!InputValidator(programs).has_rules()) {
    throw base::UserError("this problem has no io.spec and no validator; add one, or pass --spec",
                          {problem.folder});
  }
  std::vector<CheckedInput> checked(files.empty() ? problem.cases.size() : files.size());
  if (checked.empty()) {
    throw base::UserError("there are no cases to check; name the files, or - for standard input",
                          {problem.folder});
  }
  const unsigned jobs = programs.machine().jobs;
  std::deque<InputValidator> validators;
  while (validators.size() < jobs) validators.emplace_back(programs);
  base::for_each_index(
      jobs, checked.size(), [&](std::size_t at, unsigned worker, const std::stop_token&) {
        InputValidator& validator = validators[worker];
        if (!files.empty()) {
          checked[at] = {files[at], validator.validate(open_input(files[at]), strict)};
          return;
        }
        const problem::Case& test = problem.cases[at];
        const auto* file = std::get_if<std::filesystem::path>(&test.input);
        const base::Bytes input =
            strict && file != nullptr ? base::Bytes::open(*file) : input_of(programs, test);
        checked[at] = {file != nullptr && problem.storage.empty() ? file->native() : test.name,
                       validator.validate(input, strict, &test)};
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

}  // namespace judge::inputs
