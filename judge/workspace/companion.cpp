#include "judge/workspace/companion.h"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/json.h"
#include "judge/base/temp_folder.h"
#include "judge/base/text.h"
#include "judge/problem/site.h"
#include "judge/statement/regex.h"

namespace judge::workspace {
namespace {

namespace fs = std::filesystem;
using base::Setting;

constexpr std::size_t kMostTests = 1000;

base::Json manifest_for(const Setting& message, const problem::Problem& sent,
                        std::vector<std::string>& notes) {
  base::Json manifest{{"format", 1},
                      {"title", sent.title},
                      {"source", sent.source},
                      {"time_limit", base::to_seconds(std::get<base::Duration>(sent.time_limit))},
                      {"memory_limit", sent.memory_bytes / base::kMiB}};
  if (!problem::host_of(sent.source).empty()) manifest["checker"] = "site";
  if (problem::is_interactive(message)) {
    manifest["interactive"] = true;
    notes.emplace_back(
        "it is interactive, so its samples are in transcripts/; judging it takes an interactor");
  }
  for (const auto& [stream, key] : {std::pair("input", "reads"), std::pair("output", "writes")}) {
    const std::optional<std::string> name = problem::stream_file(message, stream);
    if (!name) {
      notes.push_back(
          fmt::format("its {} file has no usable name; set \"{}\" in problem.json", stream, key));
    } else if (!name->empty()) {
      manifest[key] = *name;
    }
  }
  return manifest;
}

bool holds_same_problem(const fs::path& folder, const base::Json& manifest) {
  try {
    const Setting present = Setting::load(folder / "problem.json");
    return manifest["source"] == problem::stated_text(present, "source") &&
           manifest["title"] == problem::stated_text(present, "title");
  } catch (const base::UserError&) {
    return false;
  }
}

// The contest's folder, which is empty for a problem that is in none, and the problem's.
std::pair<std::string, std::string> names_for(const fs::path& root, const Setting& message,
                                              const problem::Problem& sent) {
  const auto round =
      statement::find(R"(/(?:contests?|gym|problemset/problem)/([\w-]+)/)", sent.source);
  const auto letter = statement::find(R"(^([A-Z][a-z\d]?)(?:\.| -) )", sent.title);
  if (round && letter) return {folder_name_for((*round)[1]), folder_name_for((*letter)[1])};
  const std::optional<Setting> batch = problem::stated(message, "batch");
  const std::optional<Setting> size = batch ? problem::stated(*batch, "size") : std::nullopt;
  const std::string group = problem::stated_text(message, "group"),
                    contest = folder_name_for(group);
  const bool is_late = !group.empty() && fs::is_directory(root / contest) &&
                       !fs::exists(root / contest / "problem.json");
  const bool in_contest = is_late || (size && size->integer(0, 1'000'000) > 1);
  return {in_contest ? contest : "", folder_name_for(sent.title)};
}

}  // namespace

std::string folder_name_for(std::string_view title) {
  constexpr std::size_t kLongest = 80;
  // Escaping first leaves no invisible or broken character.
  const std::string text =
      base::to_lower(base::printable(title.substr(0, base::character_start(title, 1000))));
  std::string name;
  for (const char c : text) {
    if (base::is_digit(c) || (c >= 'a' && c <= 'z') || (c & 0x80) != 0) {
      name += c;
    } else if (!name.empty() && name.back() != '-') {
      name += '-';
    }
  }
  name.resize(base::character_start(name, kLongest));
  if (name.ends_with('-')) name.pop_back();
  return name.empty() ? "problem" : name;
}

Received receive_problem(const fs::path& root, std::string text,
                         const std::optional<Template>& source) {
  const Setting message = Setting::parse(std::move(text), "");
  Received received;
  const problem::Problem sent = problem::read_companion_message(message);
  const base::Json manifest = manifest_for(message, sent, received.notes);
  if (sent.cases.size() > kMostTests)
    message.at("tests").fail(fmt::format("are more than {}", kMostTests));

  // It is put together out of sight, and appears whole.
  const base::TempFolder staging(root);
  const fs::path draft = staging.path() / "draft";
  base::write_file(draft / "problem.json", base::dump_json(manifest, /*indented=*/true) + "\n");
  const bool interactive = problem::is_interactive(message);
  for (const problem::Case& test : sent.cases) {
    const std::string stem = draft / (interactive ? "transcripts" : "cases/sample") / test.name;
    base::write_file(stem + (interactive ? "-judge.txt" : ".in"),
                     std::get<problem::InlineText>(test.input).text);
    if (const auto* answer = std::get_if<problem::InlineText>(&test.answer)) {
      base::write_file(stem + (interactive ? "-solution.txt" : ".out"), answer->text);
    }
  }
  received.cases = interactive ? 0 : sent.cases.size();

  if (source) base::write_file(draft / source->file_name, source->text);

  const auto [contest, name] = names_for(root, message, sent);
  // A link or a file of that name is not ours to write through.
  const fs::file_status status = fs::symlink_status(root / contest);
  const fs::path parent =
      !contest.empty() && (!fs::exists(status) || fs::is_directory(status)) ? root / contest : root;
  fs::create_directories(parent);
  for (int copy = 1;; ++copy) {
    received.folder = parent / (copy == 1 ? name : fmt::format("{}-{}", name, copy));
    if (!fs::exists(fs::symlink_status(received.folder))) break;
    if (holds_same_problem(received.folder, manifest)) return {.folder = received.folder};
  }
  fs::rename(draft, received.folder);
  received.is_new = true;
  return received;
}

}  // namespace judge::workspace
