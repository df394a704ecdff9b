#include "judge/cli/described_problem.h"

#include <algorithm>
#include <random>

#include "judge/base/text.h"
#include "judge/inputs/input_maker.h"
#include "judge/statement/draft.h"
#include "judge/workspace/drafts.h"

namespace judge::cli {

DescribedProblem open_described(Context& context, const ProblemOptions& search,
                                const std::string& name, const std::string& spec,
                                const std::filesystem::path& solution, bool needs_inputs) {
  if (spec.empty()) {
    problem::Problem problem = search.open(context, name, solution);
    if (needs_inputs && problem.generators.empty() &&
        !(problem.spec && problem.spec->can_generate())) {
      const std::optional<spec::Spec> draft = workspace::draft_for(problem, solution);
      if (draft && draft->can_generate()) {
        context.err.paragraph(
            "",
            "No io.spec describes the input, so this draft is used; `judge spec --save` keeps it.");
        print_draft(context.err, *draft);
        problem.spec = draft;
      }
    }
    return {std::move(problem)};
  }
  DescribedProblem described;
  if (!name.empty()) described.problem = search.open(context, name, solution);
  if (described.problem.spec) {
    described.narrower = inputs::with_call_of(described.problem, read_spec_option(spec));
  } else {
    described.problem.spec = read_spec_option(spec);
  }
  return described;
}

void print_draft(report::Console& console, const spec::Spec& draft) {
  for (const std::string_view line : base::split_lines(draft.text())) {
    const std::size_t mark =
        std::min({line.find("# guessed"), line.find("# not understood"), line.size()});
    console.add("  ").add(line.substr(0, mark)).line(line.substr(mark), report::Tone::kWarning);
  }
}

std::vector<std::string> doubt_notes(const std::optional<spec::Spec>& spec) {
  std::vector<std::string> notes = spec ? statement::doubts_in(*spec) : std::vector<std::string>();
  if (!notes.empty()) {
    notes.insert(
        notes.begin(),
        "this input may be invalid, since the spec is a draft; check it against these lines");
  }
  return notes;
}

std::uint64_t seed_or_random(const std::optional<std::uint64_t>& given) {
  return given ? *given : 1 + std::random_device()() % 999'999;
}

}  // namespace judge::cli
