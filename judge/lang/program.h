// What is to be built, and the runnable program that comes of it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/units.h"
#include "judge/exec/sandbox.h"
#include "judge/spec/call.h"

namespace judge::lang {

struct Source {
  // One file, or a folder whose files are built together (or by its `build` and `run` scripts).
  std::filesystem::path path;
  std::string language;  // A name as --lang takes it; empty goes by the extension.
  std::string entry;     // A folder's main file or class, where its package names one.
  std::vector<std::string> flags;
  std::string encoding;  // What to convert the source from; empty leaves its bytes alone.
  std::vector<std::filesystem::path> include_folders;
  // Headers are taken from under this folder alone. By default it is the source's own.
  std::optional<std::filesystem::path> header_root;
  // Files that a package adds to every submission, replacing its own of the same name.
  std::vector<std::filesystem::path> added_files;
  std::optional<spec::Call> call;  // Set if the source is a function, to be given a harness.
  bool sanitized = false;          // C and C++: AddressSanitizer, UBSan and library assertions.
};

// What a language gets beyond a problem's limits.
struct Allowance {
  double time_factor = 1;
  base::Duration extra_time{};
  double memory_factor = 1;
  std::uint64_t extra_memory_bytes = 0;
};

// One of the user's files that went into a program.
struct UserFile {
  std::filesystem::path path;  // As the user would write it.
  // Its name when it was built, such as "judge-src/Main.java". A stack trace has the last part of
  // this, or a path that ends in all of it.
  std::string built_name;
};

struct Program {
  std::string language;  // "cpp", "java", "python", ...
  std::string dialect;   // Shared by languages of one syntax: "python" for "pypy".
  // What the build made, and where it starts: a class (JVM), a script's path from `folder`, or
  // nothing that a caller needs.
  std::filesystem::path folder;
  std::string entry;
  std::vector<UserFile> files;  // The main one first.
  // They may hold placeholders, such as the memory limit, which command_for() fills in.
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
  std::vector<std::filesystem::path> readable;
  bool starts_processes = false;  // A package's `run` script.
  Allowance allowance;
  // Text in the standard error of a failed run that means the runtime ran out of memory.
  std::vector<std::string> out_of_memory_signs;
  std::optional<spec::Call> call;
  std::string fingerprint;            // Changes whenever the program's behaviour could.
  std::shared_ptr<const void> lease;  // Keeps its files in the cache while it is in use.
};

// The program's command line under `limits`. The caller adds arguments and streams.
[[nodiscard]] exec::Command command_for(const Program& program, const exec::Limits& limits);

// A stack trace or other message of the program's, with its files named as the user names them.
[[nodiscard]] std::string with_user_paths(const Program& program, std::string_view text);

}  // namespace judge::lang
