// What Java and Kotlin share. Their harnesses reach the function by reflection.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/dialect/target.h"

namespace judge::dialect {

// A dialect with its shared members filled in.
[[nodiscard]] Dialect jvm_family();

// Reads a name such as `a.b.C`, which may be that of a package.
void read_dotted_name(const Scan& tokens, std::size_t at, Symbols& symbols);

// The name by which the JVM knows the class `owner` of the solution's package.
[[nodiscard]] std::string binary_name(const Target& target, const std::string& owner);

// Adds `imports` to the solution, and returns the files that define those of `types` that it lacks.
[[nodiscard]] std::vector<File> supply_types(const Target& target, std::string_view imports,
                                             std::string_view types, std::string_view extension,
                                             Edits& edits);

// The solution, `files` and the runtime, which is in Java, to be started at the class JudgeHarness.
[[nodiscard]] Wrapped wrap_for_jvm(const Edits& edits, std::vector<File> files);

struct MainClass {
  std::string name;        // "pkg.Outer$Inner"
  bool is_public = false;  // The class itself.
  bool is_usual = false;   // Its method is `public static void main(String[])`.
  std::string file_name;   // That of its source.
};

// Nothing if the class file has no method `main` or is not well formed.
[[nodiscard]] std::optional<MainClass> read_main_class(std::string_view class_file);

// The likeliest of the classes under `folder` that have a `main`: one from the source file
// `file_name`, then one named `Main`, then one named after that file, then a public one.
[[nodiscard]] std::string find_main_class(const std::filesystem::path& folder,
                                          const std::string& file_name);

}  // namespace judge::dialect
