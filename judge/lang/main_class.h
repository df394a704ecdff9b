// Finds where a JVM program starts. Compiled classes, unlike sources, leave no room for doubt.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace judge::lang {

struct MainClass {
  std::string name;        // "pkg.Outer$Inner"
  bool is_public = false;  // The class itself.
  bool is_usual = false;   // Its method is `public static void main(String[])`.
};

// Nothing if the class file has no method `main` or is not well formed.
[[nodiscard]] std::optional<MainClass> read_main_class(std::string_view class_file);

// The likeliest of the classes under `folder` that have a `main`: one named `Main`, then one named
// after `file_stem`, then a public one.
[[nodiscard]] std::optional<std::string> find_main_class(const std::filesystem::path& folder,
                                                         const std::string& file_stem);

}  // namespace judge::lang
