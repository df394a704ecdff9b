// judge merge: joins the JSON results of shards.
#include <memory>
#include <utility>

#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/cli/common_options.h"
#include "judge/cli/grade_command_reports.h"
#include "judge/grading/gradebook_json.h"
#include "judge/grading/merge.h"
#include "judge/report/stress_text.h"
#include "judge/search/merge.h"

namespace judge::cli {
namespace {

constexpr std::uint64_t kLargestShardResult = 256 * base::kMiB;

// A shard that was killed leaves an empty file, and one that was refused leaves an error.
base::Setting load_shard_result(const std::string& file) {
  std::string text = base::read_stream(file, kLargestShardResult);
  if (base::trim(text).empty()) {
    throw base::UserError("this file is empty, so its shard did not finish; run it again", {file});
  }
  base::Setting document = base::Setting::parse(std::move(text), file);
  if (const std::optional<base::Setting> error = document.find("error")) {
    throw base::UserError("this shard failed, so run it again: " + error->at("message").text(),
                          {file});
  }
  if (!document.find("results") && !document.find("tried")) {
    throw base::UserError(
        "this is not what `judge grade --json` or `judge stress --exhaustive --json` prints",
        {file});
  }
  if (const base::Setting schema = document.at("schema"); schema.integer(0, 1'000'000) != 1) {
    schema.fail("is not 1; merge with the version of judge that made this file");
  }
  return document;
}

class MergeCommand : public Command {
 public:
  [[nodiscard]] Help help() const override {
    return {.name = "merge",
            .summary = "join the results of shards, and write their reports",
            .usage = "RESULT.json...",
            .examples = {"judge merge shard-*.json --csv grades.csv --html grades.html"}};
  }

  [[nodiscard]] std::vector<Option> options() override {
    return join_options(
        {{{"RESULT.json...", "FILE", "what each shard printed with --json", &files_}},
         reports_.options(),
         {{"--encoding", "NAME", "the roster's encoding, such as cp949", &encoding_}}});
  }

  [[nodiscard]] int run(Context& context) override {
    std::vector<grading::GradedShard> graded;
    std::vector<search::ShardDocument> searched;
    for (const std::string& file : files_) {
      base::Setting document = load_shard_result(file);
      if (document.find("results")) {
        graded.push_back({file, grading::gradebook_from_json(document)});
      } else {
        searched.push_back({file, std::move(document)});
      }
      if (graded.empty() || searched.empty()) continue;
      throw base::UserError(
          "results of `grade` and of `stress` do not mix; merge the shards of one run", {file});
    }
    if (!searched.empty()) return merge_searches(context, searched);
    grading::Gradebook book = grading::merge_gradebooks(std::move(graded), reports_.reveal);
    reports_.read_roster(book, encoding_);
    reports_.check(book, {files_.begin(), files_.end()});
    return reports_.publish(context, std::move(book));
  }

 private:
  int merge_searches(Context& context, const std::vector<search::ShardDocument>& shards) const {
    if (reports_.any_given()) {
      throw base::UserError(
          "these are results of `stress`, which has no reports or scores; give no option but "
          "--json");
    }
    const search::Result result = search::merge(shards);
    if (context.json) {
      print_json(context, search::to_json(result));
    } else {
      report::print_stress(context.out, result);
    }
    return exam::exit_code_for(result.verdict);
  }

  std::vector<std::string> files_;
  std::string encoding_;
  GradebookOptions reports_;
};

}  // namespace

std::unique_ptr<Command> make_merge_command() { return std::make_unique<MergeCommand>(); }

}  // namespace judge::cli
