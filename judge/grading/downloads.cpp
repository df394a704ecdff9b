#include "judge/grading/downloads.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <span>
#include <utility>

#include <fmt/format.h>

#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/yaml.h"
#include "judge/grading/canvas.h"

namespace judge::grading {
namespace {

namespace fs = std::filesystem;

struct TopLevel {
  const fs::path& folder;
  const std::string& name;
  const std::vector<std::string>& entries;
};

// Moodle: "Full Name_id_assignsubmission_file" as a folder, or before "_name.ext".
std::vector<Upload> moodle_uploads(const TopLevel& top) {
  std::vector<Upload> uploads;
  for (const std::string& entry : top.entries) {
    const std::vector<std::string_view> all = base::split(entry, '_');
    const auto mark = std::ranges::find(all, "assignsubmission");
    if (mark == all.begin() || all.end() - mark < 2) continue;
    const std::span<const std::string_view> who(all.begin(), mark);
    const bool has_id = who.size() > 1 && is_number(who.back());
    Upload upload{.entry = entry,
                  .author = rejoined(who.first(who.size() - (has_id ? 1 : 0))),
                  .author_id = std::string(has_id ? who.back() : "")};
    upload.hand_in = {.people = {{upload.author, {"moodle:" + upload.author_id}}},
                      .feedback_name = rejoined(who) + "_assignsubmission_file_feedback"};
    const std::string own_name = rejoined({mark + 2, all.end()});
    if (!own_name.empty()) upload.name_file(own_name);
    uploads.push_back(std::move(upload));
  }
  return uploads;
}

// "Name: Ann Lee (alee)" opens the receipt of each attempt.
std::optional<Person> person_on_receipt(const fs::path& receipt, std::string_view prefix) {
  std::error_code ignored;
  if (!is_regular_file(fs::symlink_status(receipt, ignored))) return std::nullopt;
  const std::string text = base::Bytes::open(receipt).substr(0, base::kKiB);
  const std::string_view line = base::trim(std::string_view(text).substr(0, text.find('\n')));
  const std::size_t colon = line.find(": "), open = line.rfind(" (");
  if (open == std::string_view::npos || colon >= open || !line.ends_with(')')) return std::nullopt;
  const std::string username(line.substr(open + 2, line.size() - open - 3));
  if (!prefix.ends_with("_" + username)) return std::nullopt;
  return Person{std::string(base::trim(line.substr(colon + 1, open - colon))), {username}};
}

// Blackboard: assignment_username_attempt_2024-03-01-23-59-00, before "_name.ext" or ".txt".
std::vector<Upload> blackboard_uploads(const TopLevel& top) {
  constexpr std::string_view kMark = "_attempt_", kTime = "0000-00-00-00-00-00";
  std::vector<Upload> uploads;
  std::map<std::string, std::set<std::string>> attempts;  // By assignment_username.
  for (const std::string& entry : top.entries) {
    const std::size_t mark = entry.find(kMark);
    if (mark == std::string::npos || entry.find('_') == mark) continue;
    const std::string rest = entry.substr(mark + kMark.size()), time = rest.substr(0, kTime.size());
    const auto shape = [](char c) { return base::is_digit(c) ? '0' : c; };
    if (!std::ranges::equal(time, kTime, {}, shape)) continue;
    Upload& upload = uploads.emplace_back(
        Upload{.entry = entry, .author_id = entry.substr(0, mark), .attempt = time});
    attempts[upload.author_id].insert(time);
    if (rest[time.size()] == '_') upload.name_file(rest.substr(time.size() + 1));
  }
  if (uploads.empty()) return {};
  // Both may have underscores, so without a receipt the assignment is what all the names share.
  const std::string& first = attempts.begin()->first;
  const std::string shared(first.begin(),
                           std::ranges::mismatch(first, attempts.rbegin()->first).in1);
  for (Upload& upload : uploads) {
    const std::string prefix = upload.author_id;
    const std::set<std::string>& times = attempts[prefix];
    upload.age =
        static_cast<std::size_t>(std::distance(times.upper_bound(upload.attempt), times.end()));
    const std::string username = prefix.substr(shared.rfind('_') + 1);
    const Person person =
        person_on_receipt(top.folder / fmt::format("{}{}{}.txt", prefix, kMark, *times.rbegin()),
                          prefix)
            .value_or(Person{username, {username}});
    upload.author = person.name;
    upload.author_id = person.ids.front();
    upload.hand_in.people = {person};
    upload.topics.insert(upload.topics.begin(),
                         prefix.substr(0, prefix.size() - upload.author_id.size()));
    upload.attempt.insert(0, prefix);
  }
  return uploads;
}

// The file also holds every earlier result, which is most of its size and slow to parse.
std::string only_submitters(std::string_view metadata) {
  std::string kept;
  std::size_t key_indent = 0;
  bool keeps = false;
  for (const std::string_view line : base::split_lines(metadata)) {
    const std::size_t indent = line.find_first_not_of(' ');
    if (indent != std::string_view::npos) {
      if (indent == 0 || key_indent == 0) key_indent = indent;
      if (indent == key_indent && line[indent] != '-') {
        keeps =
            indent == 0 || line.substr(indent, 14).find(":submitters") != std::string_view::npos;
      }
    }
    kept.append(keeps ? line : "").push_back('\n');
  }
  return kept;
}

// Gradescope: submission_ID folders, whose authors submission_metadata.yml lists.
std::vector<Upload> gradescope_uploads(const TopLevel& top) {
  const fs::path file = top.folder / "submission_metadata.yml";
  std::error_code ignored;
  if (!is_regular_file(fs::symlink_status(file, ignored))) return {};
  std::map<std::string, std::vector<Person>> submitters;
  const formats::Yaml metadata =
      formats::Yaml::parse(only_submitters(base::read_file(file, base::kGiB)), file);
  for (const auto& [entry, submission] : metadata.members()) {
    const std::optional<formats::Yaml> list = submission.find(":submitters");
    for (const formats::Yaml& submitter : list ? list->items() : std::vector<formats::Yaml>()) {
      Person& person = submitters[entry].emplace_back();
      if (const auto name = submitter.find(":name")) person.name = name->text();
      for (const char* key : {":sid", ":email"}) {
        if (const auto id = submitter.find(key)) person.ids.push_back(id->text());
      }
    }
  }
  std::vector<Upload> uploads;
  for (const std::string& entry : top.entries) {
    if (!entry.starts_with("submission_") || entry == file.filename()) continue;
    std::vector<std::string> names;
    for (const Person& person : submitters[entry]) names.push_back(person.name);
    const std::string author = base::join(names, " & ");
    uploads.push_back({entry, author.empty() ? entry : author, entry, {submitters[entry]}});
  }
  return uploads;
}

// GitHub Classroom: slug-submissions/slug-username.
std::vector<Upload> classroom_uploads(const TopLevel& top) {
  constexpr std::string_view kEnd = "submissions";
  if (!top.name.ends_with("-submissions")) return {};
  const std::string slug = top.name.substr(0, top.name.size() - kEnd.size());
  std::vector<Upload> uploads;
  for (const std::string& entry : top.entries) {
    std::error_code ignored;
    if (!is_directory(top.folder / entry, ignored)) continue;
    // The repositories may have a prefix of their own, and then this is an ordinary folder.
    if (!entry.starts_with(slug)) return {};
    const std::string username = entry.substr(slug.size());
    uploads.push_back({entry, entry, "", {{{username, {username}}}}, {slug}});
  }
  return 2 * uploads.size() < top.entries.size() ? std::vector<Upload>() : uploads;
}

}  // namespace

std::optional<Download> recognise_download(const fs::path& folder, const std::string& name,
                                           const std::vector<std::string>& entries) {
  using Reader = std::vector<Upload> (*)(const TopLevel&);
  constexpr std::array<std::pair<const char*, Reader>, 5> kSystems{{
      {"Gradescope", gradescope_uploads},
      {"Moodle", moodle_uploads},
      {"Blackboard", blackboard_uploads},
      {"Canvas", [](const TopLevel& top) { return canvas_uploads(top.entries); }},
      {"GitHub Classroom", classroom_uploads},
  }};
  for (const auto& [system, read] : kSystems) {
    std::vector<Upload> uploads = read({folder, name, entries});
    if (!uploads.empty()) return Download{system, std::move(uploads)};
  }
  return std::nullopt;
}

}  // namespace judge::grading
