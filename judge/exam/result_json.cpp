#include "judge/exam/result_json.h"

#include <array>
#include <cmath>

#include <nlohmann/json.hpp>

namespace judge::exam {
namespace {

using base::Json;
using base::Setting;

constexpr std::array<std::pair<const char*, std::optional<base::Excerpt> check::Evidence::*>, 6>
    kExcerptKeys{{
        {"input", &check::Evidence::input},
        {"expected", &check::Evidence::expected},
        {"actual", &check::Evidence::actual},
        {"errors", &check::Evidence::errors},
        {"printed", &check::Evidence::printed},
        {"transcript", &check::Evidence::transcript},
    }};

// Whole scores are written without a fraction.
Json points_to_json(const std::optional<double>& points) {
  if (!points) return nullptr;
  const bool whole = std::abs(*points) < 1e15 && *points == std::floor(*points);
  return whole ? Json(static_cast<std::int64_t>(*points)) : Json(*points);
}

Json case_to_json(const CaseResult& result) {
  Json json{{"name", result.name},
            {"verdict", problem::code_of(result.verdict)},
            {"cpu_ms", base::to_milliseconds(result.cpu)},
            {"wall_ms", base::to_milliseconds(result.wall)},
            {"memory_kib", result.memory_bytes / base::kKiB},
            {"message", result.message},
            {"sample", result.sample}};
  if (result.score) json["score"] = points_to_json(result.score);
  if (!result.evidence.hints.empty()) json["hints"] = result.evidence.hints;
  for (const auto& [key, member] : kExcerptKeys) {
    const std::optional<base::Excerpt>& excerpt = result.evidence.*member;
    if (!excerpt) continue;
    json["excerpts"][key] = {{"lines", excerpt->lines},
                             {"first_line", excerpt->first_line},
                             {"more_follows", excerpt->more_follows},
                             {"marked_line", excerpt->marked_line},
                             {"marked_offset", excerpt->marked_offset}};
  }
  return json;
}

std::uint64_t count_at(const Setting& json, const std::string& key) {
  return static_cast<std::uint64_t>(json.at(key).integer(0, std::int64_t{1} << 53));
}

base::Duration duration_at(const Setting& json, const std::string& key) {
  return base::from_seconds(json.at(key).number(0, 1e12) / 1000);
}

std::optional<double> points_at(const Setting& json, const std::string& key) {
  const std::optional<Setting> points = json.find(key);
  if (!points || points->json().is_null()) return std::nullopt;
  return points->number(-1e300, 1e300);
}

Verdict verdict_of(const Setting& json) {
  const std::optional<Verdict> verdict = problem::verdict_from_code(json.at("verdict").text());
  if (!verdict) json.at("verdict").fail("is not a verdict");
  return *verdict;
}

CaseResult case_from_json(const Setting& json) {
  CaseResult result{.name = json.at("name").text(),
                    .sample = json.at("sample").boolean(),
                    .verdict = verdict_of(json),
                    .cpu = duration_at(json, "cpu_ms"),
                    .wall = duration_at(json, "wall_ms"),
                    .memory_bytes = count_at(json, "memory_kib") * base::kKiB,
                    .message = json.at("message").text(),
                    .score = points_at(json, "score")};
  if (const auto hints = json.find("hints")) result.evidence.hints = hints->texts();
  const std::optional<Setting> excerpts = json.find("excerpts");
  for (const auto& [key, member] : kExcerptKeys) {
    const std::optional<Setting> excerpt = excerpts ? excerpts->find(key) : std::nullopt;
    if (!excerpt) continue;
    result.evidence.*member = base::Excerpt{.lines = excerpt->at("lines").texts(),
                                            .first_line = count_at(*excerpt, "first_line"),
                                            .more_follows = excerpt->at("more_follows").boolean(),
                                            .marked_line = count_at(*excerpt, "marked_line"),
                                            .marked_offset = count_at(*excerpt, "marked_offset")};
  }
  return result;
}

}  // namespace

Json explanation_to_json(const Explanation& explanation) {
  return {{"kind", explanation.kind},
          {"file", explanation.file},
          {"line", explanation.line},
          {"text", explanation.text},
          {"source_line", explanation.source_line}};
}

Json result_to_json(const RunResult& result) {
  Json json{{"problem", result.problem},
            {"solution", result.solution},
            {"language", result.language},
            {"verdict", problem::code_of(result.verdict)},
            {"score", points_to_json(result.score)},
            {"max_score", points_to_json(result.max_score)},
            {"sandbox", result.sandbox},
            {"message", result.message},
            {"notes", result.notes},
            {"time_limit_ms", base::to_milliseconds(result.time_limit)},
            {"memory_limit_kib", result.memory_limit_bytes / base::kKiB},
            {"allowance", result.allowance},
            {"groups", Json::array()},
            {"cases", Json::array()}};
  for (const GroupResult& group : result.groups) {
    json["groups"].push_back({{"name", group.name},
                              {"accepted", group.accepted},
                              {"score", points_to_json(group.score)},
                              {"max_score", points_to_json(group.max_score)}});
  }
  for (const CaseResult& test : result.cases) json["cases"].push_back(case_to_json(test));
  if (!result.warnings.empty()) json["warnings"] = result.warnings;
  if (result.explanation) json["explanation"] = explanation_to_json(*result.explanation);
  return json;
}

RunResult result_from_json(const Setting& json) {
  RunResult result{.problem = json.at("problem").text(),
                   .solution = json.at("solution").text(),
                   .language = json.at("language").text(),
                   .sandbox = json.at("sandbox").text(),
                   .verdict = verdict_of(json),
                   .score = points_at(json, "score"),
                   .max_score = points_at(json, "max_score"),
                   .message = json.at("message").text(),
                   .notes = json.at("notes").texts(),
                   .time_limit = duration_at(json, "time_limit_ms"),
                   .memory_limit_bytes = count_at(json, "memory_limit_kib") * base::kKiB,
                   .allowance = json.at("allowance").text()};
  if (const auto warnings = json.find("warnings")) result.warnings = warnings->texts();
  for (const Setting& group : json.at("groups").items()) {
    result.groups.push_back({.name = group.at("name").text(),
                             .accepted = group.at("accepted").boolean(),
                             .score = points_at(group, "score").value_or(0),
                             .max_score = points_at(group, "max_score")});
  }
  for (const Setting& test : json.at("cases").items()) result.cases.push_back(case_from_json(test));
  if (const auto explanation = json.find("explanation")) {
    result.explanation = Explanation{.kind = explanation->at("kind").text(),
                                     .file = explanation->at("file").text(),
                                     .line = count_at(*explanation, "line"),
                                     .text = explanation->at("text").text(),
                                     .source_line = explanation->at("source_line").text()};
  }
  return result;
}

}  // namespace judge::exam
