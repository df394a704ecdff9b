#include "judge/grading/gradebook_json.h"

#include <limits>
#include <utility>

#include <nlohmann/json.hpp>

#include "judge/exam/result_json.h"

namespace judge::grading {
namespace {

void add_hand_in(base::Json& result, const HandIn& hand_in) {
  for (const auto& [name, ids] : hand_in.people) {
    result["people"].push_back({{"name", name}, {"ids", ids}});
  }
  if (hand_in.late) result["late"] = true;
  if (hand_in.unusable) result["unusable"] = true;
  if (!hand_in.feedback_name.empty()) result["feedback_name"] = hand_in.feedback_name;
}

bool flag_in(const base::Setting& result, const std::string& key) {
  const std::optional<base::Setting> flag = result.find(key);
  return flag && flag->boolean();
}

std::vector<base::Setting> items_at(const base::Setting& result, const std::string& key) {
  const std::optional<base::Setting> list = result.find(key);
  return list ? list->items() : std::vector<base::Setting>();
}

Entry entry_from_json(const base::Setting& result) {
  Entry entry{
      .author = result.at("author").text(),
      .run = exam::result_from_json(result),
      .lower_score_is_better = flag_in(result, "lower_score_is_better"),
      .hand_in = {.late = flag_in(result, "late"), .unusable = flag_in(result, "unusable")}};
  if (const auto name = result.find("feedback_name")) entry.hand_in.feedback_name = name->text();
  for (const base::Setting& person : items_at(result, "people")) {
    entry.hand_in.people.push_back({person.at("name").text(), person.at("ids").texts()});
  }
  for (const base::Setting& source : items_at(result, "sources")) {
    entry.sources.push_back({source.at("name").text(), source.at("text").text()});
  }
  return entry;
}

base::Json ignored_to_json(const Gradebook& book) {
  base::Json ignored = base::Json::array();
  for (const auto& [path, reason] : book.ignored) {
    ignored.push_back({{"path", path}, {"reason", reason}});
  }
  return ignored;
}

}  // namespace

base::Json gradebook_to_json(const Gradebook& book) {
  base::Json results = base::Json::array();
  for (const Entry& entry : book.entries) {
    base::Json& result = results.emplace_back(base::Json{
        {"author", entry.author}, {"counts", entry.counts}, {"passed", book.passes(entry)}});
    if (entry.lower_score_is_better) result["lower_score_is_better"] = true;
    add_hand_in(result, entry.hand_in);
    result.update(exam::result_to_json(entry.run));
    for (const auto& [name, text] : entry.sources) {
      result["sources"].push_back({{"name", name}, {"text", text}});
    }
  }
  base::Json document{{"shard", book.shard.text()},
                      {"submissions_hash", book.submissions_hash},
                      {"problems_hash", book.problems_hash},
                      {"min_score", book.min_score ? base::Json(*book.min_score) : base::Json()},
                      {"revealed", book.revealed},
                      {"results", nullptr},
                      {"ignored", ignored_to_json(book)}};
  // Filled last, because an ordered object copies its values whenever it grows.
  document["results"] = std::move(results);
  return document;
}

base::Json outline_to_json(const Gradebook& outline) {
  base::Json submissions = base::Json::array();
  for (const Entry& entry : outline.entries) {
    base::Json& each = submissions.emplace_back(base::Json{{"author", entry.author},
                                                           {"problem", entry.run.problem},
                                                           {"solution", entry.run.solution},
                                                           {"message", entry.run.message},
                                                           {"files", base::Json::array()}});
    for (const SourceText& source : entry.sources) each["files"].push_back(source.name);
    add_hand_in(each, entry.hand_in);
  }
  return {{"submissions", std::move(submissions)}, {"ignored", ignored_to_json(outline)}};
}

base::Json marks_to_json(const Marks& marks) {
  base::Json unplaced = base::Json::array();
  for (const auto& [author, reason] : marks.unplaced) {
    unplaced.push_back({{"author", author}, {"reason", reason}});
  }
  return {{"absent", marks.absent},
          {"lacks_members", marks.lacks_members},
          {"unplaced", std::move(unplaced)}};
}

Gradebook gradebook_from_json(const base::Setting& document) {
  Gradebook book{.shard = base::shard_of(document),
                 .submissions_hash = document.at("submissions_hash").text(),
                 .problems_hash = document.at("problems_hash").text(),
                 .revealed = document.at("revealed").boolean()};
  if (const base::Setting min_score = document.at("min_score"); !min_score.json().is_null()) {
    book.min_score = min_score.number(0, std::numeric_limits<double>::max());
  }
  for (const base::Setting& result : document.at("results").items()) {
    book.entries.push_back(entry_from_json(result));
  }
  for (const base::Setting& ignored : document.at("ignored").items()) {
    book.ignored.push_back({ignored.at("path").text(), ignored.at("reason").text()});
  }
  book.arrange();
  return book;
}

}  // namespace judge::grading
