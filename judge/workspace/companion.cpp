#include "judge/workspace/companion.h"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/json.h"
#include "judge/base/temp_folder.h"
#include "judge/base/text.h"
#include "judge/problem/case_files.h"

namespace judge::workspace {
namespace {

namespace fs = std::filesystem;
using base::Setting;

constexpr std::size_t kMostTests = 1000;

std::string text_at(const Setting& object, const std::string& key) {
  const std::optional<Setting> value = object.find(key);
  return value && !value->json().is_null() ? value->text() : "";
}

bool is_interactive(const Setting& message) {
  const std::optional<Setting> flag = message.find("interactive");
  return flag && flag->json() == true;
}

base::Json manifest_for(const Setting& message, std::vector<std::string>& notes) {
  base::Json manifest{
      {"format", 1}, {"title", message.at("name").text()}, {"source", text_at(message, "url")}};
  // Parsers send null or 0 for a limit that the page does not state.
  const auto limit = [&](const std::string& key) {
    const std::optional<Setting> value = message.find(key);
    return value && !value->json().is_null() ? value->number(0, 1e15) : 0;
  };
  if (limit("timeLimit") >= 1) manifest["time_limit"] = std::min(limit("timeLimit") / 1000, 600.0);
  if (limit("memoryLimit") >= 1) {
    manifest["memory_limit"] = static_cast<int>(std::min(limit("memoryLimit"), 65536.0));
  }
  for (const auto& [stream, key] : {std::pair("input", "reads"), std::pair("output", "writes")}) {
    const std::optional<Setting> setting = message.find(stream);
    const std::string type = setting ? text_at(*setting, "type") : "";
    if (!setting || type.starts_with("std")) continue;
    if (const std::string name = text_at(*setting, "fileName"); problem::is_plain_file_name(name)) {
      manifest[key] = name;
    } else {
      notes.push_back(
          fmt::format("its {} file has no usable name; set \"{}\" in problem.json", stream, key));
    }
  }
  return manifest;
}

bool holds_same_problem(const fs::path& folder, const base::Json& manifest) {
  try {
    const Setting present = Setting::load(folder / "problem.json");
    return manifest["source"] == text_at(present, "source") &&
           manifest["title"] == text_at(present, "title");
  } catch (const base::UserError&) {
    return false;
  }
}

fs::path parent_for(const fs::path& root, const Setting& message) {
  const std::optional<Setting> batch = message.find("batch");
  const std::optional<Setting> size = batch ? batch->find("size") : std::nullopt;
  if (!size || size->integer(0, 1'000'000) <= 1) return root;
  const fs::path contest = root / folder_name_for(text_at(message, "group"));
  // A link or a file of that name is not ours to write through.
  const fs::file_status status = fs::symlink_status(contest);
  return !fs::exists(status) || fs::is_directory(status) ? contest : root;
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

Received receive_problem(const fs::path& root, std::string text) {
  const Setting message = Setting::parse(std::move(text), "");
  Received received;
  const base::Json manifest = manifest_for(message, received.notes);
  const std::vector<Setting> tests = message.at("tests").items();
  if (tests.size() > kMostTests)
    message.at("tests").fail(fmt::format("are more than {}", kMostTests));

  // It is put together out of sight, and appears whole.
  const base::TempFolder staging(root);
  const fs::path draft = staging.path() / "draft";
  base::write_file(draft / "problem.json", base::dump_json(manifest, /*indented=*/true) + "\n");
  const bool interactive = is_interactive(message);
  for (std::size_t i = 0; i < tests.size(); ++i) {
    const std::string stem = fmt::format("{}/{}", interactive ? "examples" : "cases/sample", i + 1);
    base::write_file(draft / (stem + ".in"), tests[i].at("input").text());
    base::write_file(draft / (stem + ".out"), tests[i].at("output").text());
  }
  if (interactive) {
    received.notes.emplace_back(
        "it is interactive, so its samples are in examples/; judging it takes an interactor");
  }
  received.cases = interactive ? 0 : tests.size();

  const fs::path parent = parent_for(root, message);
  const std::string name = folder_name_for(message.at("name").text());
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
