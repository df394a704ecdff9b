// Decides which of the user's files may go into a program.
#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <utility>

#include "judge/toolchain/program.h"

namespace judge::toolchain {

class Access {
 public:
  explicit Access(const Source& source) : source_(source) {}

  // Whether `path` lies where the source's author may reach.
  [[nodiscard]] bool is_own(const std::filesystem::path& path) const;
  // Why the regular file `file` is kept from the compiler, if it is.
  [[nodiscard]] std::optional<std::string> refusal(const std::filesystem::path& file);

 private:
  using Identity = std::pair<dev_t, ino_t>;

  [[nodiscard]] bool is_case_file(const std::filesystem::path& file);

  const Source& source_;
  std::optional<std::set<Identity>> case_files_;  // Most sources never need them.
};

}  // namespace judge::toolchain
