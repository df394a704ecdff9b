#include "judge/toolchain/program.h"

#include <algorithm>
#include <functional>
#include <set>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/toolchain/limit_words.h"

namespace judge::toolchain {
namespace {

bool is_plain_path_byte(char c) {
  const char lower = base::to_lower(c);
  return (lower >= 'a' && lower <= 'z') || base::is_digit(c) || c == '/' || c == '.' || c == '-' ||
         c == '_';
}

// Replaces `name`, and the compiler's working folder where that stands before it.
std::string replace_path(std::string_view text, const std::string& name, const std::string& path) {
  std::string result;
  for (std::size_t found = text.find(name); found != std::string_view::npos;
       found = text.find(name)) {
    std::size_t start = found;
    if (found > 0 && text[found - 1] == '/') {
      while (start > 0 && is_plain_path_byte(text[start - 1])) --start;
    }
    result.append(text.substr(0, start)).append(path);
    text.remove_prefix(found + name.size());
  }
  return result.append(text);
}

}  // namespace

exec::Command command_for(const Program& program, const exec::Limits& limits) {
  exec::Command command{
      .arguments = program.arguments, .environment = program.environment, .limits = limits};
  for (std::vector<std::string>* words : {&command.arguments, &command.environment}) {
    for (std::string& word : *words) {
      if (word.find('{') == std::string::npos) continue;
      for (const auto& [name, value] : limit_words(limits)) {
        word = base::replace_all(word, fmt::format("{{{}}}", name), value);
      }
    }
  }
  return command;
}

std::string with_built_names(const Program& program, std::string_view text) {
  std::string result(text);
  if (text.find("./") == std::string_view::npos) return result;
  std::set<std::filesystem::path> folders;
  for (const UserFile& file : program.files) {
    std::filesystem::path folder = std::filesystem::path(file.built_name).parent_path();
    while (!folder.empty() && folders.insert(folder).second) folder = folder.parent_path();
  }
  constexpr int kMostRounds = 16;
  std::size_t size = 0;
  for (int round = 0; round < kMostRounds && size != result.size(); ++round) {
    size = result.size();
    for (const std::filesystem::path& folder : folders) {
      result = base::replace_all(result, (folder / "./").native(), (folder / "").native());
      result = base::replace_all(result, (folder / "../").native(),
                                 (folder.parent_path() / "").native());
    }
  }
  return result;
}

std::string with_user_paths(const Program& program, std::string_view text) {
  std::string result = with_built_names(program, text);
  if (!program.folder.empty())
    result = base::replace_all(result, program.folder.string() + "/", "");
  // The longest go first, or "a.h" would take the start of "a.hpp".
  std::vector<UserFile> files = program.files;
  std::ranges::sort(files, std::greater(),
                    [](const UserFile& file) { return file.built_name.size(); });
  for (const UserFile& file : files) {
    result = replace_path(result, file.built_name, file.path);
    // Some runtimes' frames have only the file's own name.
    const std::string bare = std::filesystem::path(file.built_name).filename();
    result = base::replace_all(result, fmt::format("({}:", bare),
                               fmt::format("({}:", file.path.filename().string()));
  }
  return result;
}

}  // namespace judge::toolchain
