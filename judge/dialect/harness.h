// Wraps a solution that is a function or a class in a program that calls it.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "judge/spec/call.h"

namespace judge::dialect {

struct Dialect;

struct File {
  std::string name;
  std::string text;
};

struct Wrapped {
  // What to build in place of the solution. The first is the one that holds the solution's text,
  // on its original line numbers.
  std::vector<File> files;
  // The files to name on the compiler's command line; the rest are included or imported.
  std::vector<std::string> compiled;
  // Where the program starts: a script or a class.
  std::string entry;
  bool infers_lengths = false;  // The result is a bare pointer; see without_padding() in wire.h.
  // Set instead of the above if the solution has no such function: says what was expected.
  std::optional<std::string> mismatch;
  std::vector<std::string> notes;  // Such as what the real site would refuse.
};

// `solution` is the file as the compiler would get it if it were a whole program.
[[nodiscard]] Wrapped wrap(const Dialect& dialect, const spec::Call& call, const File& solution);

}  // namespace judge::dialect
