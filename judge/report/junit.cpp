#include "judge/report/junit.h"

#include <map>
#include <vector>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/report/grade_markup.h"
#include "judge/report/grade_words.h"

namespace judge::report {
namespace {

constexpr std::size_t kMostJunitMessageBytes = 4000;

struct JunitTest {
  std::string name;
  problem::Verdict verdict;
  base::Duration time;
  std::string message;
  std::string details;
};

// The child that says why a test did not pass, or "" if it did.
std::string_view junit_outcome(problem::Verdict verdict) {
  if (verdict == problem::Verdict::kAccepted) return "";
  if (verdict == problem::Verdict::kSkipped) return "skipped";
  return verdict == problem::Verdict::kJudgeError ? "error" : "failure";
}

std::vector<JunitTest> junit_tests(const exam::RunResult& run, bool each_case) {
  // A compile error, for one, is no case's.
  const bool cases_tell_all =
      run.first_failure() != nullptr || run.verdict == problem::Verdict::kAccepted;
  if (!each_case || !cases_tell_all) {
    return {{"submission", run.verdict, slowest_case(run), failure_line(run),
             shortened(run.message, kMostJunitMessageBytes)}};
  }
  std::vector<JunitTest> tests;
  tests.reserve(run.cases.size());
  for (const exam::CaseResult& result : run.cases) {
    tests.push_back({result.name, result.verdict, result.cpu,
                     std::string(problem::words_of(result.verdict)), case_details(result)});
  }
  return tests;
}

std::string junit_suite(std::string_view name, std::string_view class_name, std::string_view file,
                        const std::vector<JunitTest>& tests) {
  const std::string attributes =
      fmt::format(R"(classname="{}" file="{}")", class_name, markup_line(file));
  std::string body;
  std::map<std::string_view, std::size_t> counts;
  base::Duration time{};
  for (const JunitTest& test : tests) {
    const std::string_view outcome = junit_outcome(test.verdict);
    ++counts[outcome];
    time += test.time;
    body += fmt::format(R"(    <testcase name="{}" {} time="{:.3f}")", markup_line(test.name),
                        attributes, base::to_seconds(test.time));
    // GitLab shows the element's text, and Jenkins the message.
    body += outcome.empty() ? "/>\n"
                            : fmt::format("><{0} message=\"{1}: {2}\">{3}</{0}></testcase>\n",
                                          outcome, problem::code_of(test.verdict),
                                          markup_line(test.message), markup_text(test.details));
  }
  return fmt::format(
      "  <testsuite name=\"{}\" tests=\"{}\" failures=\"{}\" errors=\"{}\" skipped=\"{}\" "
      "time=\"{:.3f}\">\n{}  </testsuite>\n",
      markup_line(name), tests.size(), counts["failure"], counts["error"], counts["skipped"],
      base::to_seconds(time), body);
}

// Jenkins splits a class name at its last dot, and GitLab drops a test whose names are taken.
class JunitClassNames {
 public:
  std::string next(std::string_view package, std::string_view file) {
    const auto part = [](std::string_view text) {
      return markup_line(base::replace_all(text, ".", "_"));
    };
    const std::string name = part(package) + "." + part(file);
    const int use = ++uses_[name];
    return use == 1 ? name : fmt::format("{} ({})", name, use);
  }

 private:
  std::map<std::string, int> uses_;
};

std::string junit_document(const grading::Gradebook& book, bool each_case) {
  std::string xml = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\">\n";
  JunitClassNames class_names;
  for (const grading::Entry& entry : book.entries) {
    const exam::RunResult& run = entry.run;
    xml += junit_suite(run.solution, class_names.next(run.problem, run.solution), run.solution,
                       junit_tests(run, each_case));
  }
  for (const auto& [path, reason] : book.ignored) {
    xml += junit_suite(path, class_names.next("ignored", path), path,
                       {{"submission", problem::Verdict::kSkipped, {}, reason, reason}});
  }
  return xml + "</testsuites>\n";
}

}  // namespace

std::string gradebook_junit(const grading::Gradebook& book, std::size_t most_bytes) {
  std::string xml = junit_document(book, true);
  if (xml.size() > most_bytes) xml = junit_document(book, false);
  return xml;
}

}  // namespace judge::report
