// The two kinds of failure that are not a solution's fault.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

namespace judge::base {

// Where a mistake is. Lines and columns count from 1; 0 means unknown.
struct Place {
  std::string file;
  std::size_t line = 0;
  std::size_t column = 0;   // In bytes.
  std::string source_line;  // If set, it is shown with a caret under `column`.
};

// Wrong usage, a broken problem or a missing toolchain: exit code 2. The message says what is
// wrong and how to cure it. It may quote users' text as it is; printing makes it safe.
class UserError : public std::runtime_error {
 public:
  explicit UserError(const std::string& message, Place place = {})
      : std::runtime_error(message), place_(std::move(place)) {}

  [[nodiscard]] const Place& place() const { return place_; }

 private:
  Place place_;
};

// The judge, a checker or a reference solver failed: exit code 3.
class JudgeError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Throws a JudgeError that reads "cannot <action>: <errno in words>".
[[noreturn]] void throw_system_error(std::string_view action);

// "file:line: message", with as much of the place as the error has.
[[nodiscard]] std::string describe(const std::exception& error);

}  // namespace judge::base
