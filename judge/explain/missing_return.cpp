#include "judge/explain/missing_return.h"

#include <set>
#include <vector>

#include "judge/base/files.h"
#include "judge/base/temp_folder.h"
#include "judge/base/text.h"
#include "judge/explain/frames.h"
#include "judge/explain/sanitizer_report.h"

namespace judge::explain {
namespace {

// The lines of `file` on which such functions end.
std::set<std::size_t> open_ends(const std::filesystem::path& file, std::string_view diagnostics) {
  std::vector<std::string_view> warnings = base::split_lines(diagnostics);
  std::erase_if(warnings, [&](std::string_view line) {
    return !line.starts_with(file.native()) ||
           line.find("control reaches end of non-void") == std::string_view::npos;
  });
  const lang::Program as_named{.files = {{file, file}}};
  std::set<std::size_t> lines;
  for (const Frame& frame : user_frames(as_named, warnings)) lines.insert(frame.line);
  return lines;
}

std::string with_traps(const std::string& source, const std::set<std::size_t>& ends) {
  std::string trapped;
  std::size_t number = 0;
  for (const std::string_view line : base::split(source, '\n')) {
    const std::size_t brace = ends.contains(++number) ? line.rfind('}') : std::string_view::npos;
    trapped.append(line.substr(0, brace));
    if (brace != std::string_view::npos)
      trapped.append("__builtin_trap();").append(line.substr(brace));
    trapped += '\n';
  }
  return trapped;
}

}  // namespace

std::optional<grade::Explanation> find_missing_return(
    const grade::Exam& exam, lang::Source source, const lang::Build& build,
    const std::stop_token& stop, const std::function<LastWords(const lang::Program&)>& run) {
  const std::set<std::size_t> ends = open_ends(source.path, build.diagnostics);
  if (ends.empty() || !build.program) return std::nullopt;
  // An added file takes the place of the one of its name, and the headers stay where they are.
  const base::TempFolder folder;
  source.added_files = {folder.path() / source.path.filename()};
  base::write_file(source.added_files.front(), with_traps(base::read_file(source.path), ends));
  const lang::Build trapped = exam.build_solution(source, stop);
  if (!trapped.program) return std::nullopt;
  std::optional<grade::Explanation> found =
      read_sanitizer_report(*build.program, run(*trapped.program));
  if (!found || found->kind != "abort" || !ends.contains(found->line)) return std::nullopt;
  found->kind = "missing-return";
  found->text = "missing return: the function reached this end without returning a value";
  return found;
}

}  // namespace judge::explain
