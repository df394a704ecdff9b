// The patterns of a Kattis submissions.yaml: `*`, which never crosses a slash, and `{a,b}`.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace judge::formats {

class Glob {
 public:
  // Nothing if its braces do not pair up, or it has over 1,024 bytes or alternatives.
  [[nodiscard]] static std::optional<Glob> parse(std::string_view pattern);

  [[nodiscard]] bool matches(const std::string& path) const;
  // True if it matches `path` or a folder above it.
  [[nodiscard]] bool covers(const std::string& path) const;

 private:
  [[nodiscard]] bool matches_with(const std::string& path, int flags) const;

  std::vector<std::string> alternatives_;
};

}  // namespace judge::formats
