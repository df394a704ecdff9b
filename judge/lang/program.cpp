#include "judge/lang/program.h"

#include <algorithm>
#include <functional>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/lang/limit_words.h"

namespace judge::lang {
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

std::string with_user_paths(const Program& program, std::string_view text) {
  std::string result(text);
  if (!program.folder.empty())
    result = base::replace_all(result, program.folder.string() + "/", "");
  // The longest go first, or "a.h" would take the start of "a.hpp".
  std::vector<UserFile> files = program.files;
  std::ranges::sort(files, std::greater(),
                    [](const UserFile& file) { return file.built_name.size(); });
  for (const UserFile& file : files) {
    result = replace_path(result, file.built_name, file.path);
    // The JVM's frames have only the file's own name.
    const std::string bare = std::filesystem::path(file.built_name).filename();
    result = base::replace_all(result, fmt::format("({}:", bare),
                               fmt::format("({}:", file.path.filename().string()));
  }
  return result;
}

}  // namespace judge::lang
