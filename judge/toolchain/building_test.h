// Builds real sources with the real toolchains, and runs the results.
#pragma once

#include <cstdlib>
#include <fstream>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <gmock/gmock.h>

#include "judge/exec/streams.h"
#include "judge/testing/support.h"
#include "judge/toolchain/builder.h"

namespace judge::toolchain {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

// Sets an environment variable for as long as it lives.
class ScopedVariable {
 public:
  ScopedVariable(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    ::setenv(name, value.c_str(), 1);
  }
  ScopedVariable(const ScopedVariable&) = delete;
  ScopedVariable& operator=(const ScopedVariable&) = delete;
  ~ScopedVariable() { old_ ? ::setenv(name_, old_->c_str(), 1) : ::unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> old_;
};

// What a power cut can do: the file keeps its size and time, and loses some of its bytes.
inline void zero_in_place(const std::filesystem::path& file, std::size_t offset,
                          std::size_t count) {
  const std::filesystem::file_time_type written = std::filesystem::last_write_time(file);
  std::fstream(file).seekp(static_cast<std::streamoff>(offset)) << std::string(count, '\0');
  std::filesystem::last_write_time(file, written);
}

class Building : public ::testing::Test {
 protected:
  [[nodiscard]] Build build(const Source& source) const {
    return Builder(cache, level).build(source);
  }

  // Both streams of the program, or the compiler's message after "CE: ".
  [[nodiscard]] std::string output_of(const Build& built, const std::string& input = "") const {
    if (!built.program) return "CE: " + built.diagnostics;
    exec::Sandbox sandbox({.level = level,
                           .readable = built.program->readable,
                           .starts_processes = built.program->starts_processes});
    const base::Fd in = exec::sealed_input(base::Bytes(input));
    base::Fd out = exec::capture_file();
    exec::Command command = command_for(
        *built.program, {.cpu = std::chrono::seconds(20), .wall = std::chrono::seconds(100)});
    command.streams = {in.get(), out.get(), out.get()};
    static_cast<void>(sandbox.run(command));
    return with_user_paths(*built.program, base::Bytes(std::move(out)).str());
  }

  [[nodiscard]] std::string output_of(const Source& source, const std::string& input = "") const {
    return output_of(build(source), input);
  }

  [[nodiscard]] std::string error_from(const Source& source) const {
    return testing::error_of([&] { static_cast<void>(build(source)); });
  }

  // The files that `main` would be built from.
  [[nodiscard]] std::vector<std::string> names_of(const std::string& main) const {
    std::vector<std::string> names;
    for (const std::filesystem::path& file : files_of({.path = folder / main})) {
      names.push_back(file.lexically_relative(folder.path()));
    }
    return names;
  }

  // A C or C++ program that prints the number VALUE, after `lines`.
  static std::string printing_value(const std::string& lines) {
    return "#include <stdio.h>\n" + lines + "\nint main(void) { printf(\"%d\", VALUE); }\n";
  }

  testing::Folder folder;
  ScopedVariable config{"XDG_CONFIG_HOME", folder / "config"};
  Cache cache{testing::shared_cache()};
  exec::Level level = exec::choose_level("");
};

}  // namespace judge::toolchain
