#include "judge/cli/explain_options.h"

#include "judge/explain/explain.h"
#include "judge/report/explain_text.h"

namespace judge::cli {
namespace {

explain::Progress explain_progress(Context& context) {
  return [&context](std::string_view activity) { context.err.progress(activity); };
}

std::optional<exam::Explanation> pass_on(Context& context, const explain::Analysis& finding) {
  context.err.clear_progress();
  if (!context.json) {
    report::print_finding(context.out, finding);
  } else if (!finding.explanation) {
    report::print_finding(context.err, finding);
  }
  return finding.explanation;
}

}  // namespace

std::vector<Option> ExplainOptions::options() {
  return {{"--explain", "", "trace a failure to its line (default at a terminal)", &on},
          {"--no-explain", "", "give the verdict alone", &off}};
}

std::vector<Option> ExplainOptions::sanitize_option() {
  return {{"--sanitize", "", "C and C++: run every case with ASan and UBSan, with wider limits",
           &sanitize}};
}

void ExplainOptions::prepare(Context& context, const problem::Problem& problem,
                             toolchain::Source& source, exam::Overrides& overrides) const {
  if (!sanitize) return;
  explain::sanitize(problem, source, overrides);
  context.err.paragraph(
      "note: ", "--sanitize widens the limits, so time and memory are not a site's",
      report::Tone::kWarning);
}

void ExplainOptions::name_findings(Context& context, const exam::Exam& exam,
                                   const toolchain::Source& source, exam::RunResult& result,
                                   const problem::Case* given, const std::stop_token& stop) const {
  if (!sanitize) return;
  explain::name_findings(exam, source, result, given, explain_progress(context), stop);
  context.err.clear_progress();
}

bool ExplainOptions::wanted(const Context& context) const {
  return !off && (on || sanitize || context.out.is_terminal());
}

std::optional<exam::Explanation> ExplainOptions::tell(Context& context, const exam::Exam& exam,
                                                      const toolchain::Source& source,
                                                      const exam::RunResult& result,
                                                      const problem::Case* given,
                                                      const std::stop_token& stop) const {
  if (!wanted(context)) return std::nullopt;
  return pass_on(
      context, explain::explain_run(exam, source, result, given, explain_progress(context), stop));
}

std::optional<exam::Explanation> ExplainOptions::tell(Context& context, const exam::Exam& exam,
                                                      const toolchain::Source& source,
                                                      const check::Test& test,
                                                      problem::Verdict verdict,
                                                      const std::stop_token& stop) const {
  if (!wanted(context)) return std::nullopt;
  return pass_on(
      context, explain::explain_test(exam, source, test, verdict, explain_progress(context), stop));
}

}  // namespace judge::cli
