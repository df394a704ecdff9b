#include "judge/search/result.h"

#include <array>
#include <limits>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/excerpt.h"
#include "judge/base/text.h"
#include "judge/exam/result_json.h"

namespace judge::search {
namespace {

constexpr std::array<std::string_view, 4> kReductionNames{"none", "minimal", "out of time",
                                                          "smallest met"};

base::Json counterexample_json(const Counterexample& example) {
  base::Json json{{"input", example.input},
                  {"expected", example.expected ? base::Json(*example.expected) : base::Json()},
                  {"actual", example.actual},
                  {"file", example.file.native()},
                  {"replay", example.replay},
                  {"position", example.position},
                  {"original_bytes", example.original_bytes},
                  {"reduction", kReductionNames.at(static_cast<std::size_t>(example.reduction))}};
  if (!example.saved.empty()) json["saved"] = example.saved.native();
  return json;
}

std::uint64_t count_at(const base::Setting& object, const std::string& key) {
  return static_cast<std::uint64_t>(
      object.at(key).integer(0, std::numeric_limits<std::int64_t>::max()));
}

Counterexample counterexample_from(const base::Setting& json) {
  Counterexample example{.input = json.at("input").text(),
                         .actual = json.at("actual").text(),
                         .position = count_at(json, "position"),
                         .original_bytes = count_at(json, "original_bytes"),
                         .file = json.at("file").text(),
                         .replay = json.at("replay").text()};
  for (std::size_t i = 0; i < kReductionNames.size(); ++i) {
    if (json.at("reduction").text() == kReductionNames[i])
      example.reduction = static_cast<Reduction>(i);
  }
  const auto excerpt = [](const std::string& text) {
    return base::excerpt_of_start(base::Bytes(text));
  };
  example.evidence.input = excerpt(example.input);
  if (!example.actual.empty()) example.evidence.actual = excerpt(example.actual);
  if (!json.json().value("expected", base::Json()).is_null()) {
    example.expected = json.at("expected").text();
    example.evidence.expected = excerpt(*example.expected);
  }
  return example;
}

}  // namespace

void Result::conclude(std::optional<std::uint64_t> offered) {
  const bool is_enough = checked() >= kEnoughInputs || (offered && 2 * checked() >= *offered);
  verdict = is_enough ? Verdict::kAccepted : Verdict::kSkipped;
  message.clear();
  if (is_enough) return;
  message =
      fmt::format("only {} {} {}, too few for a pass; {}", base::plural(checked(), "input"),
                  checked() == 1 ? "was" : "were", checks_output ? "compared" : "run",
                  discarded > tried ? "most were invalid, so mend the spec or the generator"
                  : offered         ? "give the reference smaller ones with --spec"
                            : "give the search a longer --duration, or smaller inputs with --spec");
}

bool Result::exhaustive() const {
  const bool tried_all =
      enumeration ? enumeration->finished && enumeration->shard.count == 1 : covers_domain;
  return tried_all && verdict == Verdict::kAccepted && (compared == tried || !checks_output);
}

base::Json to_json(const Result& result) {
  base::Json json{{"solution", result.solution},
                  {"verdict", problem::code_of(result.verdict)},
                  {"message", result.message},
                  {"seed", result.seed},
                  {"tried", result.tried},
                  {"compared", result.compared},
                  {"discarded", result.discarded},
                  {"checks_output", result.checks_output},
                  {"elapsed_ms", base::to_milliseconds(result.elapsed)},
                  {"exhaustive", result.exhaustive()}};
  if (result.enumeration) {
    json["shard"] = result.enumeration->shard.text();
    json["finished"] = result.enumeration->finished;
    json["fingerprint"] = result.enumeration->fingerprint;
  }
  json["notes"] = result.notes;
  json["covered"] = result.covered;
  json["counterexample"] =
      result.counterexample ? counterexample_json(*result.counterexample) : base::Json();
  if (result.explanation) json["explanation"] = exam::explanation_to_json(*result.explanation);
  return json;
}

Result enumeration_from_json(const base::Setting& document) {
  if (!document.find("finished")) {
    document.at("exhaustive")
        .fail("is false, as in any search without --exhaustive; only its shards merge");
  }
  const std::optional<Verdict> verdict = problem::verdict_from_code(document.at("verdict").text());
  if (!verdict) document.at("verdict").fail("must be a verdict such as AC or WA");
  Result result{
      .solution = document.at("solution").text(),
      .verdict = *verdict,
      .message = document.at("message").text(),
      .tried = count_at(document, "tried"),
      .compared = count_at(document, "compared"),
      .discarded = count_at(document, "discarded"),
      .checks_output = document.at("checks_output").boolean(),
      .elapsed = base::from_seconds(document.at("elapsed_ms").number(0, 1e12) / 1000),
      .enumeration = Enumeration{base::shard_of(document), document.at("finished").boolean(),
                                 document.at("fingerprint").text()},
      .notes = document.at("notes").texts()};
  if (const auto covered = document.find("covered")) result.covered = covered->texts();
  if (!document.json().value("counterexample", base::Json()).is_null()) {
    result.counterexample = counterexample_from(document.at("counterexample"));
  }
  return result;
}

}  // namespace judge::search
