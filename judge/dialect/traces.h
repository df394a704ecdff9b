// Reads what a runtime prints as it dies.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace judge::dialect {

inline constexpr std::string_view kEndlessRecursion = "endless-recursion";
inline constexpr std::string_view kFullStack = "stack-overflow";
inline constexpr std::string_view kSignedOverflow = "signed-overflow";

struct Failure {
  std::string_view kind;  // As docs/explain.md lists them.
  std::string text;
  std::vector<std::string_view> trace;  // The innermost frame first.
};

// The texts that the %s of `sign` stand for, if `line` holds it.
[[nodiscard]] std::optional<std::vector<std::string_view>> match(std::string_view line,
                                                                 std::string_view sign);

struct Traces {
  // A trace starts at an unindented line that matches `sign`. The exception is what the last %
  // stands for, or else that whole line.
  struct Format {
    std::string_view sign;
    bool exception_follows = false;  // It is the next unindented line instead.
  };

  // A trace of several lines, which one quoted line cannot imitate. {folder} is the program's.
  struct Crash {
    std::string_view opening;
    std::string_view then;
  };

  std::vector<Format> formats;   // The first that fits counts.
  std::string_view dead_thread;  // The sign of a thread's death, which a program may outlive.
  std::vector<Crash> crashes;    // Those that end with an exit code that a checker might mean.
  bool outermost_first = false;
  bool has_bare_names = false;  // A frame names its file as "(Main.java:3)".
};

// Nothing if neither the program nor one of its threads died with a trace.
[[nodiscard]] std::optional<Failure> read_trace(const Traces& traces, std::string_view errors,
                                                bool ended_well);

// What a search adds to a sanitized build, which then meets programs that have not failed.
struct Watch {
  // A finding after which the program went on.
  struct Survived {
    std::string place;
    Failure failure;
  };

  std::string_view flags;
  // These fill local variables with a pattern, or with zeros. An older compiler refuses them.
  std::string_view pattern_flag, zeros_flag;
  std::string_view unset_warning;  // The sign of a variable that is read before it is set.
  // New memory on the heap is filled likewise.
  void (*prepare)(std::vector<std::string>& environment, bool with_zeros) = nullptr;
  void (*hush)(std::vector<std::string>& environment) = nullptr;  // Traces then name no lines.
  std::vector<Survived> (*read_survived)(std::string_view errors) = nullptr;
  // Whether such a finding on that line is a habit that harms on no site.
  bool (*is_idiom)(const Failure& failure, std::string_view source_line) = nullptr;
  // Whether the overflow that `text` tells of is a step of a hash or of a random generator.
  // `constants` are the numbers in the source.
  bool (*means_to_wrap)(std::string_view text, std::string_view source_line,
                        std::span<const std::int64_t> constants) = nullptr;
};

// For a language whose row has a `sanitized` build.
struct Sanitizers {
  using IsUsersFrame = std::function<bool(std::string_view line)>;

  struct Trapped {
    std::string text;
    std::set<std::size_t> lines;
  };

  // Makes a finding end the program in a way of its own, so that what the solution prints is not
  // taken for one.
  void (*mark_findings)(std::vector<std::string>& environment);
  // Of a run with marked findings. Nothing if no finding ended it.
  std::optional<Failure> (*read_report)(std::string_view errors, int exit_code,
                                        const IsUsersFrame& is_users_frame);
  // Whether they failed for a reason of their own, such as no room for their shadow memory.
  bool (*gave_up)(std::string_view errors);
  Watch watch;

  // Where they miss a function that ends without a value: the flag that warns of such ends, and
  // the `text` of `file` with a trap at each that the compiler's `warnings` name.
  std::string_view return_flag;
  Trapped (*trap_open_ends)(const std::string& file, std::string_view text,
                            std::string_view warnings) = nullptr;
};

}  // namespace judge::dialect
