#include "judge/batch/gradebook_json.h"

#include <limits>
#include <utility>

#include <nlohmann/json.hpp>

#include "judge/grade/result_json.h"

namespace judge::batch {

base::Json gradebook_to_json(const Gradebook& book) {
  base::Json results = base::Json::array();
  for (const Entry& entry : book.entries) {
    base::Json& result = results.emplace_back(base::Json{
        {"author", entry.author}, {"counts", entry.counts}, {"passed", book.passes(entry)}});
    if (entry.lower_score_is_better) result["lower_score_is_better"] = true;
    result.update(grade::result_to_json(entry.run));
  }
  base::Json ignored = base::Json::array();
  for (const auto& [path, reason] : book.ignored) {
    ignored.push_back({{"path", path}, {"reason", reason}});
  }
  base::Json document{{"shard", book.shard.text()},
                      {"submissions_hash", book.submissions_hash},
                      {"problems_hash", book.problems_hash},
                      {"min_score", book.min_score ? base::Json(*book.min_score) : base::Json()},
                      {"revealed", book.revealed},
                      {"results", nullptr},
                      {"ignored", std::move(ignored)}};
  // Filled last, because an ordered object copies its values whenever it grows.
  document["results"] = std::move(results);
  return document;
}

Gradebook gradebook_from_json(const base::Setting& document) {
  Gradebook book{.shard = grade::shard_of(document),
                 .submissions_hash = document.at("submissions_hash").text(),
                 .problems_hash = document.at("problems_hash").text(),
                 .revealed = document.at("revealed").boolean()};
  if (const base::Setting min_score = document.at("min_score"); !min_score.json().is_null()) {
    book.min_score = min_score.number(0, std::numeric_limits<double>::max());
  }
  for (const base::Setting& result : document.at("results").items()) {
    const std::optional<base::Setting> lower = result.find("lower_score_is_better");
    book.entries.push_back({.author = result.at("author").text(),
                            .run = grade::result_from_json(result),
                            .lower_score_is_better = lower && lower->boolean()});
  }
  for (const base::Setting& ignored : document.at("ignored").items()) {
    book.ignored.push_back({ignored.at("path").text(), ignored.at("reason").text()});
  }
  book.arrange();
  return book;
}

}  // namespace judge::batch
