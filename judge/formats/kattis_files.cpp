// Which files of a Kattis package count, and what they say once its constants are replaced.
#include <algorithm>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/formats/kattis.h"

namespace judge::formats {
namespace {

constexpr std::size_t kLongestConstantName = 256;

bool is_kattis_name(const std::string& name) {
  return !name.starts_with('-') && std::ranges::all_of(base::to_lower(name), [](char c) {
    return base::is_digit(c) || (c >= 'a' && c <= 'z') || c == '_' || c == '.' || c == '-' ||
           c == '+';
  });
}

std::string replace_constants(const KattisPackage& package, std::string_view text) {
  std::string replaced;
  for (std::size_t at; (at = text.find("{{")) != std::string_view::npos;) {
    const std::string_view rest = text.substr(at + 2, kLongestConstantName);
    const std::size_t length = rest.find("}}");
    const auto constant = package.constants.find(std::string(rest.substr(0, length)));
    const bool known = length != std::string_view::npos && constant != package.constants.end();
    replaced.append(text.substr(0, at)).append(known ? constant->second : "{");
    text.remove_prefix(known ? at + length + 4 : at + 1);
    if (replaced.size() > 64 * base::kMiB) {
      throw base::UserError("its constants make a file larger than the limit of 64 MiB",
                            {package.problem.folder / "problem.yaml"});
    }
  }
  return replaced.append(text);
}

}  // namespace

std::vector<fs::path> kattis_entries(KattisPackage& package, const fs::path& folder) {
  std::vector<fs::path> entries = base::list_folder(folder);
  std::erase_if(entries, [&](const fs::path& entry) {
    if (is_kattis_name(entry.filename())) return false;
    warn(package.problem, entry, "not used, as the format wants names of A-Z, a-z, 0-9 and _.-");
    return true;
  });
  std::ranges::sort(entries);
  return entries;
}

fs::path with_constants(KattisPackage& package, const fs::path& path) {
  if (package.constants.empty()) return self_contained(package.problem, path);
  return self_contained(package.problem, path,
                        [&](const std::string& text) { return replace_constants(package, text); });
}

Yaml load_with_constants(const KattisPackage& package, const fs::path& file) {
  if (package.constants.empty() || !is_file(file)) return Yaml::load(file);
  return Yaml::parse(replace_constants(package, base::read_file(file, base::kMiB)), file);
}

problem::ProgramFile kattis_program(KattisPackage& package, const fs::path& path) {
  problem::ProgramFile program{.path = with_constants(package, path)};
  if (package.legacy) follow_interpreter_line(program);
  return program;
}

}  // namespace judge::formats
