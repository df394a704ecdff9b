#include "judge/report/verify_json.h"

#include <nlohmann/json.hpp>

#include "judge/exam/result_json.h"

namespace judge::report {

base::Json verification_to_json(const verify::Report& report) {
  using base::Json;
  Json json = {
      {"problem", report.problem},
      {"format", report.format.empty() ? Json() : Json(report.format)},
      {"sound", report.exit_code() == 0},
      {"time_limit", report.time_limit ? Json(base::to_seconds(*report.time_limit)) : Json()},
      {"cases", report.cases},
      {"checks", Json::object()},
      {"findings", Json::array()},
      {"solutions", Json::array()},
      {"added", Json::array()}};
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
    json["added"].push_back({{"file", added.file.string()},
                             {"solution", added.solution},
                             {"verdict", problem::code_of(added.verdict)}});
  }
  return json;
}

}  // namespace judge::report
