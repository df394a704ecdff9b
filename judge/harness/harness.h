// Wraps a solution that is a function in a program that calls it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/call.h"

namespace judge::harness {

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
  // Where the program starts: a file (Python, JavaScript) or a class (Java, Kotlin, C#).
  std::string entry;
  // Set instead of the above if the solution has no such function: says what was expected.
  std::optional<std::string> mismatch;
  std::vector<std::string> notes;  // Such as what the real site would refuse.
};

// `dialect` is one of c, cpp, java, kotlin, csharp, python, javascript, go and rust. `solution` is
// the file as the compiler would get it if it were a whole program.
[[nodiscard]] Wrapped wrap(std::string_view dialect, const spec::Call& call, const File& solution);

// The empty function that the site would show. A call named `solution` is in Programmers' style,
// any other in LeetCode's.
[[nodiscard]] std::string starter(std::string_view dialect, const spec::Call& call);

}  // namespace judge::harness
