#include "judge/report/verify_json.h"

#include <nlohmann/json.hpp>

#include "judge/exam/result_json.h"

namespace judge::report {

base::Json verification_to_json(const verify::Report& report) {
  using base::Json;
  const auto seconds = [](const std::optional<base::Duration>& time) {
    return time ? Json(base::to_seconds(*time)) : Json();
  };
  Json json = {{"problem", report.problem},
               {"format", report.format.empty() ? Json() : Json(report.format)},
               {"sound", report.exit_code() == 0},
               {"time_limit", seconds(report.time_limit)},
               {"suggested_time_limit", seconds(report.suggested_time_limit)},
               {"cases", report.cases},
               {"checks", Json::object()},
               {"findings", Json::array()},
               {"solutions", Json::array()},
               {"added", Json::array()},
               {"mutants", Json::array()}};
  for (const verify::Summary& summary : report.summaries) {
    json["checks"][std::string(name_of(summary.check))] = summary.text;
  }
  for (const verify::Finding& finding : report.findings) {
    json["findings"].push_back({{"severity", name_of(finding.severity)},
                                {"check", name_of(finding.check)},
                                {"subject", finding.subject},
                                {"message", finding.message}});
  }
  for (const verify::SolutionReport& solution : report.solutions) {
    json["solutions"].push_back(
        {{"name", solution.name},
         {"label", solution.label},
         {"kept_promise", solution.kept_promise ? Json(*solution.kept_promise) : Json()},
         {"result", solution.result ? exam::result_to_json(*solution.result) : Json()}});
  }
  for (const verify::AddedCase& added : report.added) {
    const bool has_cause = !added.solution.empty();
    json["added"].push_back(
        {{"case", added.name},
         {"file", added.file.string()},
         {"solution", has_cause ? Json(added.solution) : Json()},
         {"verdict", has_cause ? Json(problem::code_of(added.verdict)) : Json()}});
  }
  for (const verify::MutantReport& mutant : report.mutants) {
    json["mutants"].push_back(
        {{"file", mutant.file},
         {"line", mutant.line},
         {"kind", mutant.kind},
         {"before", mutant.before},
         {"after", mutant.after},
         {"verdict", mutant.verdict ? Json(problem::code_of(*mutant.verdict)) : Json()},
         {"input", mutant.verdict ? Json(mutant.input.string()) : Json()}});
  }
  return json;
}

}  // namespace judge::report
