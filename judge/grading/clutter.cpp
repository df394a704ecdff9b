#include "judge/grading/clutter.h"

#include <algorithm>
#include <string_view>

#include "judge/base/text.h"
#include "judge/toolchain/builder.h"

namespace judge::grading {
namespace {

namespace fs = std::filesystem;

bool is_among(std::string_view word, std::string_view words) {
  return std::ranges::count(base::split(words, ' '), base::to_lower(word)) > 0;
}

bool is_tools_store(const std::string& name) { return is_among(name, ".git __macosx __pycache__"); }

bool is_environment(const fs::path& folder) {
  std::error_code ignored;
  return is_among(folder.filename().native(), "venv .venv") ||
         exists(folder / "pyvenv.cfg", ignored) || exists(folder / "conda-meta", ignored);
}

bool is_part_of_an_environment(const fs::path& entry) {
  return is_among(entry.filename().native(), "bin scripts lib lib64 include share etc");
}

// Beginners also keep their work in one.
bool holds_only_an_environment(const fs::path& folder) {
  std::error_code error, ignored;
  for (fs::directory_iterator next(folder, error); !error && next != fs::end(next);
       next.increment(error)) {
    if (is_part_of_an_environment(next->path())) continue;
    if (next->is_directory(ignored) || !is_companion_file(next->path())) return false;
  }
  return true;
}

}  // namespace

bool is_companion_file(const fs::path& file) {
  return !file.has_extension() || file.native().ends_with('~') ||
         is_among(file.extension().native(),
                  ".h .hh .hpp .hxx .md .in .out .ans .o .exe .class .pyc .json .yaml .yml .xml "
                  ".html .csv .png .jpg .svg .jsonl .spec .sln .vcxproj .csproj .filters .user "
                  ".pdb .obj .dll .config .dev .layout .win .cbp .depend .iml .cfg .toml .lock");
}

bool is_hidden_name(const std::string& name) {
  return name.starts_with('.') || is_tools_store(name);
}

bool is_hidden_workplace(const std::string& name) {
  return name.starts_with(".venv") || is_among(name, ".env .vscode .idea");
}

bool hides_a_source(const fs::path& folder) {
  if (is_tools_store(folder.filename())) return false;
  std::error_code error;
  for (fs::recursive_directory_iterator next(folder, error); !error && next != fs::end(next);
       next.increment(error)) {
    if (toolchain::language_of(next->path())) return true;
  }
  return false;
}

bool is_generated_folder(const fs::path& folder, bool in_a_project) {
  const std::string name = folder.filename();
  if (is_among(name, "node_modules site-packages cmakefiles") || name.starts_with("cmake-build-")) {
    return true;
  }
  if (in_a_project && folder.parent_path().filename() != "src" &&
      is_among(name, "build dist out bin obj target debug release x64 x86")) {
    return true;
  }
  if (is_environment(folder)) return holds_only_an_environment(folder);
  return is_part_of_an_environment(folder) && is_environment(folder.parent_path());
}

bool is_junk_entry(const fs::path& name) {
  return std::ranges::any_of(name.parent_path(), [&](const fs::path& part) {
    if (is_tools_store(part) || part == "site-packages") return true;
    // A hidden source is kept, so that it can be listed.
    return part != "." && part != ".." && is_hidden_name(part) && !is_hidden_workplace(part) &&
           !toolchain::language_of(name);
  });
}

}  // namespace judge::grading
