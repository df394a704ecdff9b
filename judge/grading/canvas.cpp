#include "judge/grading/canvas.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "judge/grading/items.h"
#include "judge/grading/names.h"

namespace judge::grading {
namespace {

// name[_LATE]_userid_fileid_file.ext, or [LATE_]anon_code_fileid_file.ext. Typed text and links end
// in _text.html and _link.html. `attempt` holds the file's id for now.
std::optional<Upload> canvas_upload(const std::string& entry, bool name_has_a_number) {
  const std::vector<std::string_view> all = base::split(entry, '_');
  const std::span pieces(all);
  for (std::size_t id = 1; id + 1 < pieces.size(); ++id) {
    if (!is_number(pieces[id]) && pieces[id - 1] != "anon") continue;
    const std::string_view next = pieces[id + 1];
    if (std::exchange(name_has_a_number, false) || next == "LATE") continue;
    const bool is_file =
        is_number(next) && next.size() > 1 && next[0] != '0' && id + 2 < all.size();
    if (!is_file && next != "text.html" && next != "link.html") return std::nullopt;
    std::vector<std::string_view> name(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(id));
    const bool late = std::erase(name, "LATE") > 0;
    Upload upload{.entry = entry, .author = rejoined(name), .author_id = std::string(pieces[id])};
    upload.hand_in = {.people = {{upload.author, {"canvas:" + upload.author_id}}}, .late = late};
    if (!is_file) return upload;
    upload.hand_in.feedback_name = rejoined(pieces.first(id + 2)) + "_feedback";
    upload.attempt = next;
    upload.name_file(rejoined(pieces.subspan(id + 2)));
    return upload;
  }
  return std::nullopt;
}

// {"team", "2"} for the work of a group called Team_2. A longer number is more likely a user's id.
std::pair<std::string, std::string> group_and_number(const std::string& entry) {
  const std::vector<std::string_view> pieces = base::split(entry, '_');
  const auto number = std::find_if(pieces.begin() + 1, pieces.end(), is_number);
  if (number == pieces.end() || number->size() > 2) return {};
  return {rejoined({pieces.begin(), number}), std::string(*number)};
}

// People also name files "hw_3_20231234_kim.py", and those must not become one author.
bool ids_are_canvas_ids(const std::vector<Upload>& uploads) {
  std::map<std::string, std::string> name_of_id;
  std::set<std::string> names, file_ids, own_names;
  std::size_t files = 0;
  bool has_main = false;
  for (const Upload& upload : uploads) {
    if (name_of_id.try_emplace(upload.author_id, upload.author).first->second != upload.author) {
      return false;
    }
    names.insert(upload.author);
    if (upload.own_names.empty()) continue;
    ++files;
    file_ids.insert(upload.attempt);
    own_names.insert(upload.own_names.front());
    has_main = has_main || is_project_word(upload.topics.front());
  }
  if (2 * file_ids.size() <= files) return false;
  if (names.size() > 1 || names.contains("anon")) return true;
  return name_of_id.size() == 1 && (files == 1 || (has_main && own_names.size() == files));
}

// Canvas stores another Main.java as Main-1.java, and from the eighth with a UUID for the number.
std::string without_upload_number(const std::string& name) {
  constexpr std::string_view kUuid = "-00000000-0000-0000-0000-000000000000";
  const std::string stem = Item{name}.stem();
  const auto shape = [](char c) { return base::is_digit(c) || (c >= 'a' && c <= 'f') ? '0' : c; };
  std::size_t dash = stem.size() - std::min(stem.size(), kUuid.size());
  if (!std::ranges::equal(stem.substr(dash), kUuid, {}, shape)) {
    dash = stem.rfind('-');
    if (dash == std::string::npos || stem.size() - dash > 3 || !is_number(stem.substr(dash + 1))) {
      return name;
    }
  }
  return dash == 0 ? name : stem.substr(0, dash) + name.substr(stem.size());
}

// The last upload of a file gets the name by which the rest of the project knows it.
void restore_canvas_names(std::vector<Upload>& uploads) {
  std::map<std::pair<std::string, std::string>, std::vector<Upload*>> versions;
  for (Upload& upload : uploads) {
    if (upload.own_names.empty()) continue;
    versions[{upload.author_id, without_upload_number(upload.own_names[0])}].push_back(&upload);
  }
  // By how many those who have one file of a name outnumber those who have several.
  std::map<std::string, int> lead_of_singles;
  for (const auto& [key, files] : versions) {
    lead_of_singles[key.second] += files.size() == 1 ? 1 : -1;
  }
  for (auto& [key, files] : versions) {
    const std::string name = key.second;
    const auto has_the_name = [&](const Upload* file) { return file->own_names[0] == name; };
    // Otherwise part-1.py and part-2.py may be what they seem, and both are judged.
    const bool are_versions = is_project_word(Item{name}.stem()) || lead_of_singles[name] > 0 ||
                              std::ranges::any_of(files, has_the_name);
    std::ranges::sort(files, [](const Upload* left, const Upload* right) {
      return base::natural_less(right->attempt, left->attempt);
    });
    for (std::size_t age = 1; are_versions && age < files.size(); ++age) {
      files[age]->age = age;
      if (has_the_name(files[age])) files[age]->own_names = {files[age]->attempt + "_" + name};
    }
    files[0]->own_names.insert(files[0]->own_names.begin(), name);
  }
  for (Upload& upload : uploads) upload.attempt.clear();
}

}  // namespace

std::vector<Upload> canvas_uploads(const std::vector<std::string>& entries) {
  std::map<std::string, std::set<std::string>> numbers_of_groups;
  for (const std::string& entry : entries) {
    const auto [group, number] = group_and_number(entry);
    numbers_of_groups[group].insert(number);
  }
  std::vector<Upload> uploads;
  for (const std::string& entry : entries) {
    std::optional<Upload> upload;
    if (numbers_of_groups[group_and_number(entry).first].size() > 1) {
      upload = canvas_upload(entry, true);
    }
    if (!upload) upload = canvas_upload(entry, false);
    if (upload) uploads.push_back(std::move(*upload));
  }
  if (2 * uploads.size() < entries.size() || !ids_are_canvas_ids(uploads)) return {};
  restore_canvas_names(uploads);
  return uploads;
}

}  // namespace judge::grading
