#include "judge/grading/clutter.h"

#include <algorithm>
#include <string_view>

#include "judge/base/text.h"

namespace judge::grading {
namespace {

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(base::split(words, ' '), base::to_lower(word)) > 0;
}

}  // namespace

bool is_companion_file(const std::filesystem::path& file) {
  return !file.has_extension() || file.native().ends_with('~') ||
         is_among(file.extension().native(),
                  ".h .hh .hpp .hxx .md .in .out .ans .o .exe .class .pyc .json .yaml .yml .xml "
                  ".html .csv .png .jpg .svg .jsonl .spec .sln .vcxproj .csproj .filters .user "
                  ".pdb .obj .dll .config .dev .layout .win .cbp .depend .iml .cfg .toml .lock");
}

bool is_hidden_folder(const std::string& name) {
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__";
}

bool is_generated_folder(const std::filesystem::path& folder, bool in_a_project) {
  const std::string name = folder.filename();
  if (is_among(name, "node_modules site-packages cmakefiles") || name.starts_with("cmake-build-")) {
    return true;
  }
  if (in_a_project && folder.parent_path().filename() != "src" &&
      is_among(name, "build dist out bin obj target debug release x64 x86 venv env")) {
    return true;
  }
  // Only an environment's own folders, since beginners also keep their work in one.
  std::error_code ignored;
  return is_among(name, "bin scripts lib lib64 include share etc") &&
         (exists(folder.parent_path() / "pyvenv.cfg", ignored) ||
          exists(folder.parent_path() / "conda-meta", ignored) ||
          folder.parent_path().filename() == "venv");
}

bool is_junk_entry(const std::filesystem::path& name) {
  return std::ranges::any_of(name.parent_path(), [](const std::filesystem::path& part) {
    return part != "." && part != ".." && (is_hidden_folder(part) || part == "site-packages");
  });
}

}  // namespace judge::grading
