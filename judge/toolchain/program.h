// What is to be built, and the runnable program that comes of it.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/base/bytes.h"
#include "judge/base/units.h"
#include "judge/dialect/table.h"
#include "judge/exec/sandbox.h"
#include "judge/spec/call.h"

namespace judge::toolchain {

struct Source {
  // One file, or a folder whose files are built together (or by its `build` and `run` scripts).
  std::filesystem::path path;
  std::string language;  // A name as --lang takes it; empty goes by the extension.
  std::string entry;     // A folder's main file or class, where its package names one.
  std::vector<std::string> flags;
  std::string encoding;  // That of its files which are not UTF-8, if it is known.
  std::vector<std::filesystem::path> include_folders;
  // Set for a stranger's source: the folder, or the one file, that is its author's. Then it gets
  // nothing else but the headers in `include_folders`.
  std::optional<std::filesystem::path> header_root;
  std::vector<std::filesystem::path> closed_folders;  // Inside that, but not its author's.
  // Lists the files that go into no program, by whatever path it asks for them.
  std::function<std::vector<std::filesystem::path>()> case_files;
  // Files and folders that a package adds to every submission, replacing its own of the same name.
  std::vector<std::filesystem::path> added_files;
  bool from_problem = false;       // Such as a checker. If it is a folder, it gets its data files.
  std::optional<spec::Call> call;  // Set if the source is a function, to be given a harness.
  bool sanitized = false;          // Built by its language's `sanitized` keys.
  std::filesystem::path warm_runtime;  // Set by a search: the folder that {runtime} stands for.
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

// A file that a program expects to find in its working folder.
struct WorkingFile {
  std::filesystem::path name;  // It may start with folders.
  base::Bytes contents;
};

struct Program {
  std::string language;
  const dialect::Dialect* dialect = &dialect::plain();
  // What the build made, and where it starts: a class, a script's path from `folder`, or
  // nothing that a caller needs.
  std::filesystem::path folder;
  std::string entry;
  std::vector<UserFile> files;  // The main one first.
  // They may hold placeholders, such as the memory limit, which command_for() fills in.
  std::vector<std::string> arguments;
  std::vector<std::string> environment;
  std::vector<std::filesystem::path> readable;
  std::vector<WorkingFile> working_files;  // To be put there before each run.
  bool starts_processes = false;           // A package's `run` script.
  Allowance allowance;
  // Text in the standard error of a failed run that means the runtime ran out of memory.
  std::vector<std::string> out_of_memory_signs;
  std::optional<spec::Call> call;
  bool infers_lengths = false;        // As in dialect::Wrapped.
  std::string fingerprint;            // Changes whenever the program's behaviour could.
  std::shared_ptr<const void> lease;  // Keeps its files in the cache while it is in use.
};

// The program's command line under `limits`. The caller adds arguments and streams.
[[nodiscard]] exec::Command command_for(const Program& program, const exec::Limits& limits);

// A message with the program's files under their built names, not as in "a/../b.h".
[[nodiscard]] std::string with_built_names(const Program& program, std::string_view text);

// A stack trace or other message of the program's, with its files named as the user names them.
[[nodiscard]] std::string with_user_paths(const Program& program, std::string_view text);

}  // namespace judge::toolchain
