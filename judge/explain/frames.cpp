#include "judge/explain/frames.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <optional>

#include "judge/base/display.h"
#include "judge/base/files.h"
#include "judge/base/text.h"

namespace judge::explain {
namespace {

constexpr std::size_t kMostFrames = 2000;
constexpr std::size_t kLongestText = 200;

// What stands between a file's name and a line's number: in .NET, in Python, and everywhere else.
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

std::optional<Frame> frame_in(const lang::Program& program, std::string_view text) {
  const bool has_bare_names = program.dialect == "java" || program.dialect == "kotlin";
  for (const lang::UserFile& file : program.files) {
    const std::string name = has_bare_names
                                 ? "(" + std::filesystem::path(file.built_name).filename().string()
                                 : file.built_name;
    if (const auto line = line_number_after(text, name)) return Frame{&file, *line};
  }
  return std::nullopt;
}

}  // namespace

std::vector<Frame> user_frames(const lang::Program& program,
                               std::span<const std::string_view> trace) {
  std::vector<Frame> frames;
  for (const std::string_view text : trace) {
    if (const std::optional<Frame> frame = frame_in(program, text)) frames.push_back(*frame);
    if (frames.size() == kMostFrames) break;
  }
  return frames;
}

grade::Explanation blame(const lang::Program& program, std::vector<Frame> frames,
                         std::string_view kind, std::string_view text) {
  grade::Explanation explanation{.kind = std::string(kind),
                                 .file = program.files.empty() ? "" : program.files.front().path,
                                 .text = base::abbreviate(text, kLongestText)};
  if (kind == kEndlessRecursion) {
    std::map<std::pair<const lang::UserFile*, std::size_t>, int> repeats;
    for (const Frame& frame : frames) ++repeats[{frame.file, frame.line}];
    std::ranges::stable_sort(frames, std::greater(), [&](const Frame& frame) {
      return repeats[{frame.file, frame.line}];
    });
  }
  for (const Frame& frame : frames) {
    const std::string source = base::read_file(frame.file->path);
    const std::vector<std::string_view> lines = base::split_lines(base::without_bom(source));
    // Kotlin numbers the code that it inlines from past the end of the file.
    if (frame.line > lines.size()) continue;
    explanation.file = frame.file->path;
    explanation.line = frame.line;
    explanation.source_line = base::abbreviate(base::trim(lines[frame.line - 1]), kLongestText);
    break;
  }
  return explanation;
}

}  // namespace judge::explain
