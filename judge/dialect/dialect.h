// All that is known of one language's text. Each folder here fills in one Dialect, and table.cpp
// lists them. A member that is left out does nothing.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "judge/dialect/footprint.h"
#include "judge/dialect/harness.h"
#include "judge/dialect/imports.h"
#include "judge/dialect/mutants.h"
#include "judge/dialect/outline.h"
#include "judge/dialect/signature.h"
#include "judge/dialect/table.h"
#include "judge/dialect/traces.h"

namespace judge::dialect {

struct Target;

// A file on its way to the compiler. Its line numbers must not change.
struct Adaptation {
  std::string name;  // Without its folder.
  std::string& text;
  bool is_main = false;
  std::span<const std::string> standard_modules;
  std::string note;  // What the site would refuse.
};

// What matters in a file that is not UTF-8.
struct Encodings {
  bool takes_any_bytes = false;  // Its compiler does.
  // In Shift JIS, GBK and Big5 a letter may end in the byte of a backslash. Before these texts it
  // matters which it is, even in a comment.
  std::vector<std::string_view> escapable;
  bool (*is_declared)(std::string_view text) = nullptr;  // The file names another encoding.
  std::vector<Token> (*without_docstrings)(const Scan& source) = nullptr;
};

// For a language whose programs start at a class that is known only once they are compiled.
struct Entry {
  // `file_name` is that of the main source. Empty if there is none.
  std::string (*find)(const std::filesystem::path& folder, const std::string& file_name) = nullptr;
  std::string_view expected;                                     // What is missing then.
  std::string (*site_note)(const std::string& entry) = nullptr;  // What the site would refuse.
};

// How one process serves many runs or calls; see search/warm_process.h.
struct WarmRuntime {
  enum class Kind : std::uint8_t {
    kNone,
    kHarness,  // The harness does it when JUDGE_MANY_CALLS is set.
    kLinked,   // `file` is compiled with the solution.
    kScript,   // `file` is put in the folder {runtime}.
    kProgram,  // `file` is built by itself into the folder {runtime}.
  };

  Kind kind = Kind::kNone;
  std::string_view file;
  std::string_view arguments;  // What {warm} stands for in the language's `run`.
  bool forks = false;
  // Words by which a source may keep state that the runtime cannot put back, or start processes,
  // which the sandbox of a runtime that forks would allow.
  std::string_view unfit_words;
  bool (*is_unfit)(std::span<const Scan> files) = nullptr;
};

struct Dialect {
  std::string_view name;  // That of its folder.
  Lexis lexis;
  Grammar grammar;
  Notation notation;
  Wrapped (*wrap)(const Target& target) = nullptr;
  Imports imports;
  Encodings encodings;
  void (*adapt)(Adaptation& file) = nullptr;
  Entry entry;
  // Drops the false alarms from a compiler's lines. `chosen` is set if the user's flags chose them.
  void (*sift_warnings)(std::vector<std::string_view>& lines, bool chosen) = nullptr;
  Traces traces;
  std::optional<Sanitizers> sanitizers;
  WarmRuntime warm_program;
  WarmRuntime warm_function;
  Tracer tracer;
  std::optional<Mistakes> mistakes;

  [[nodiscard]] const WarmRuntime& warm(bool is_function) const {
    return is_function ? warm_function : warm_program;
  }
};

}  // namespace judge::dialect
