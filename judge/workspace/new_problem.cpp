#include "judge/workspace/new_problem.h"

#include <cmath>
#include <utility>

#include <nlohmann/json.hpp>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/json.h"
#include "judge/base/listing.h"
#include "judge/dialect/dialect.h"
#include "judge/problem/problem.h"
#include "judge/toolchain/builder.h"

namespace judge::workspace {
namespace {

namespace fs = std::filesystem;
using Files = std::vector<std::pair<fs::path, std::string>>;

// What the page says of how an output is compared.
void add_judging(base::Json& manifest, const statement::Page& page, const spec::Call* call) {
  if (!page.source.empty()) manifest["source"] = page.source;
  const bool is_list = call != nullptr && call->result.dimensions > 0;
  if (page.any_order && is_list) {
    manifest["checker"] = "any-order";
  } else if (page.any_case) {
    manifest["checker"] = "case-insensitive";
  } else if (!page.source.empty()) {
    manifest["checker"] = page.is_function ? "tokens" : "site";
  }
  if (page.tolerance) manifest["tolerance"] = *page.tolerance;
  // Only of a flat list is it clear what may come in any order.
  const bool has_unclear_order = page.any_order && (call == nullptr || call->result.dimensions > 1);
  if (page.several_answers || has_unclear_order) manifest["several_answers"] = true;
  if (page.interactive) manifest["interactive"] = true;
}

Files files_for(const fs::path& folder, const NewProblem& wanted) {
  const problem::Problem defaults;
  const statement::Page page = wanted.page.value_or(statement::Page());
  const spec::Call* call = wanted.spec && wanted.spec->call() ? &*wanted.spec->call() : nullptr;
  const auto plain = [](double number) {
    return number == std::floor(number) ? base::Json(static_cast<std::int64_t>(number))
                                        : base::Json(number);
  };
  base::Json manifest{
      {"format", 1},
      {"title", page.title.empty() ? fs::canonical(folder).filename().native() : page.title},
      {"time_limit", plain(page.seconds.value_or(
                         base::to_seconds(std::get<base::Duration>(defaults.time_limit))))},
      {"memory_limit",
       page.mebibytes ? plain(*page.mebibytes) : base::Json(defaults.memory_bytes / base::kMiB)}};
  add_judging(manifest, page, call);
  Files files{{"problem.json", base::dump_json(manifest, /*indented=*/true) + "\n"}};
  if (wanted.spec)
    files.emplace_back("io.spec",
                       wanted.spec->text() + (wanted.spec->text().ends_with('\n') ? "" : "\n"));
  if (wanted.page) files.emplace_back("statement.md", base::printable(page.markdown));
  if (wanted.source && solutions_in(folder).empty()) {
    const dialect::Dialect& language =
        dialect::named(toolchain::dialect_of(wanted.source->language));
    const bool has_starter = call != nullptr && language.wrap != nullptr;
    files.emplace_back(wanted.source->file_name,
                       has_starter ? dialect::starter(language, *call) : wanted.source->text);
  }
  for (std::size_t i = 0; i < page.samples.size(); ++i) {
    const std::string stem =
        (page.interactive ? "transcripts/" : "cases/sample/") + std::to_string(i + 1);
    files.emplace_back(stem + (page.interactive ? "-judge.txt" : ".in"), page.samples[i].input);
    files.emplace_back(stem + (page.interactive ? "-solution.txt" : ".out"),
                       page.samples[i].answer);
  }
  return files;
}

}  // namespace

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (!error) return;
  throw base::UserError("cannot make this folder (" + error.message() + "); choose another",
                        {folder});
}

std::vector<fs::path> new_problem(const fs::path& folder, const NewProblem& wanted) {
  const bool existed = fs::exists(folder);
  make_folder(folder);
  const base::Listing listing(folder);
  const Files files = files_for(folder, wanted);
  for (const auto& [name, text] : files) {
    if (const auto present = listing.find(name.begin()->native())) {
      throw base::UserError(
          "this folder is a problem already; choose another, or add cases to it with `judge add`",
          {*present});
    }
  }
  std::vector<fs::path> written;
  try {
    for (const auto& [name, text] : files) {
      if (base::write_new_file(folder / name, text)) written.push_back(folder / name);
    }
  } catch (const std::runtime_error&) {
    std::error_code ignored;
    for (const fs::path& file : written) fs::remove(file, ignored);
    for (const char* inner : {"cases/sample", "cases", "transcripts"}) {
      if (!listing.find(fs::path(inner).begin()->native())) fs::remove(folder / inner, ignored);
    }
    if (!existed) fs::remove(folder, ignored);
    throw;
  }
  return written;
}

}  // namespace judge::workspace
