#include "judge/workspace/new_problem.h"

#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/json.h"
#include "judge/base/listing.h"
#include "judge/problem/problem.h"

namespace judge::workspace {

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) return;
  throw base::UserError("cannot make this folder (" + error.message() + "); choose another",
                        {folder});
}

std::vector<std::filesystem::path> new_problem(const std::filesystem::path& folder,
                                               const std::optional<spec::Spec>& spec) {
  namespace fs = std::filesystem;
  make_folder(folder);
  for (const char* name : {"problem.json", "io.spec"}) {
    if (const std::optional<fs::path> present = base::Listing(folder).find(name)) {
      throw base::UserError(
          "this folder is a problem already; choose another, or add cases to it "
          "with `judge add`",
          {*present});
    }
  }
  const problem::Problem defaults;
  const base::Json manifest{
      {"format", 1},
      {"title", fs::canonical(folder).filename().native()},
      {"time_limit", std::get<base::Duration>(defaults.time_limit) / std::chrono::seconds(1)},
      {"memory_limit", defaults.memory_bytes / base::kMiB}};
  std::vector<fs::path> written;
  const auto write = [&](const char* name, const std::string& text) {
    if (base::write_new_file(folder / name, text.ends_with('\n') ? text : text + "\n")) {
      written.push_back(folder / name);
    }
  };
  write("problem.json", base::dump_json(manifest, /*indented=*/true));
  if (spec) write("io.spec", spec->text());
  return written;
}

}  // namespace judge::workspace
