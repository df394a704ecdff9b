#include "judge/exporter/package.h"

#include <fmt/core.h>

#include "judge/base/files.h"
#include "judge/statement/regex.h"

namespace judge::exporter {

void Package::write(const fs::path& name, std::string_view contents) const {
  base::write_file(folder / name, contents);
}

void Package::write_script(const fs::path& name, std::string_view contents) const {
  write(name, contents);
  using enum fs::perms;
  fs::permissions(folder / name, owner_exec | group_exec | others_exec, fs::perm_options::add);
}

toolchain::Source Package::source_of(const problem::ProgramFile& program) const {
  toolchain::Source source = toolchain::source_of(program);
  source.include_folders.insert(source.include_folders.end(), overrides.include_folders.begin(),
                                overrides.include_folders.end());
  return source;
}

void refuse(const fs::path& place, std::string_view what, std::string_view why) {
  throw base::UserError(fmt::format("{} cannot be exported: {}", what, why), {place});
}

std::string plain_name(std::string_view text, char joint) {
  constexpr std::size_t kLongest = 100;
  const std::string words =
      statement::replace("^[^A-Za-z0-9]+|[^A-Za-z0-9]+$", "", text.substr(0, kLongest));
  return statement::replace("[^A-Za-z0-9]+", {&joint, 1}, words);
}

}  // namespace judge::exporter
