#include "judge/explain/blame.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <utility>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/dialect/dialect.h"
#include "judge/toolchain/encoding.h"

namespace judge::explain {
namespace {

constexpr std::size_t kMostFrames = 2000;
constexpr std::size_t kLongestText = 200;

struct Frame {
  const toolchain::UserFile* file = nullptr;
  std::size_t line = 0;
};

// What stands between a file's name and a line's number, in one runtime or another.
constexpr std::array<std::string_view, 3> kBeforeLineNumber{":line ", "\", line ", ":"};

std::optional<std::size_t> line_number_after(std::string_view text, const std::string& name) {
  const std::size_t found = text.find(name);
  if (found == std::string_view::npos) return std::nullopt;
  text.remove_prefix(found + name.size());
  for (const std::string_view separator : kBeforeLineNumber) {
    if (!text.starts_with(separator)) continue;
    std::size_t number = 0;
    std::from_chars(text.data() + separator.size(), text.data() + text.size(), number);
    if (number > 0) return number;
  }
  return std::nullopt;
}

std::optional<Frame> frame_in(const toolchain::Program& program, std::string_view line) {
  const std::string text = toolchain::with_built_names(program, line);
  for (const toolchain::UserFile& file : program.files) {
    const std::string name = program.dialect->traces.has_bare_names
                                 ? "(" + std::filesystem::path(file.built_name).filename().string()
                                 : file.built_name;
    if (const auto number = line_number_after(text, name)) return Frame{&file, *number};
  }
  return std::nullopt;
}

}  // namespace

bool is_users_frame(const toolchain::Program& program, std::string_view line) {
  return frame_in(program, line).has_value();
}

exam::Explanation blame(const toolchain::Program& program, const dialect::Failure& failure) {
  std::vector<Frame> frames;
  for (const std::string_view line : failure.trace) {
    if (const std::optional<Frame> frame = frame_in(program, line)) frames.push_back(*frame);
    if (frames.size() == kMostFrames) break;
  }
  exam::Explanation explanation{.kind = std::string(failure.kind),
                                .file = program.files.empty() ? "" : program.files.front().path,
                                .text = base::abbreviate(failure.text, kLongestText)};
  if (failure.kind == dialect::kEndlessRecursion) {
    std::map<std::pair<const toolchain::UserFile*, std::size_t>, int> repeats;
    for (const Frame& frame : frames) ++repeats[{frame.file, frame.line}];
    std::ranges::stable_sort(frames, std::greater(), [&](const Frame& frame) {
      return repeats[{frame.file, frame.line}];
    });
  }
  for (const Frame& frame : frames) {
    const std::string source = toolchain::read_loosely(frame.file->path);
    const std::vector<std::string_view> lines = base::split_lines(source);
    // A compiler may number the code that it inlines from past the end of the file.
    if (frame.line > lines.size()) continue;
    explanation.file = frame.file->path;
    explanation.line = frame.line;
    explanation.source_line = base::abbreviate(base::trim(lines[frame.line - 1]), kLongestText);
    break;
  }
  return explanation;
}

}  // namespace judge::explain
