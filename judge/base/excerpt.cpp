#include "judge/base/excerpt.h"

#include <deque>

#include "judge/base/cursor.h"
#include "judge/base/display.h"

namespace judge::base {
namespace {

constexpr std::size_t kLineBytes = 240;
constexpr std::size_t kBytesBeforeMark = 40;

struct LineStart {
  std::uint64_t offset = 0;
  std::uint64_t number = 1;
};

// The line that is `earlier` lines above the one holding `offset`, or the first.
LineStart line_above(const Bytes& text, std::uint64_t offset, std::size_t earlier) {
  std::deque<LineStart> recent(1);
  for (Cursor cursor(text); true;) {
    cursor.skip_line();
    if (cursor.at_end() || cursor.offset() > offset) return recent.front();
    recent.push_back({cursor.offset(), recent.back().number + 1});
    if (recent.size() > earlier + 1) recent.pop_front();
  }
}

// The bytes from `start`, up to the line break before `end`, cut if there are too many.
std::string line_between(const Bytes& text, std::uint64_t start, std::uint64_t end) {
  std::string line = text.substr(start, std::min<std::uint64_t>(end - start, kLineBytes + 8));
  if (line.ends_with('\n')) line.erase(line.size() - (line.ends_with("\r\n") ? 2 : 1));
  if (line.size() <= kLineBytes) return line;
  return line.substr(0, character_start(line, kLineBytes)) + "...";
}

Excerpt take_lines(const Bytes& text, LineStart first, std::size_t count,
                   std::optional<std::uint64_t> mark = std::nullopt) {
  Excerpt excerpt{.first_line = first.number};
  Cursor cursor(text, first.offset);
  if (first.offset == 0 && mark != 0) cursor.skip_bom();
  while (!cursor.at_end() && excerpt.lines.size() < count) {
    std::uint64_t start = cursor.offset();
    cursor.skip_line();
    std::string cut;
    if (mark && *mark >= start && *mark < cursor.offset()) {
      if (*mark - start > kBytesBeforeMark + 8) {
        start = *mark - kBytesBeforeMark - 3;
        start += character_start(text.substr(start, 4), 3);
        cut = "...";
      }
      excerpt.marked_line = first.number + excerpt.lines.size();
      excerpt.marked_offset = cut.size() + (*mark - start);
    }
    excerpt.lines.push_back(cut + line_between(text, start, cursor.offset()));
  }
  excerpt.more_follows = !cursor.at_end();
  return excerpt;
}

}  // namespace

Excerpt excerpt_of_start(const Bytes& text, std::size_t lines) {
  return take_lines(text, {}, lines);
}

Excerpt excerpt_of_end(const Bytes& text, std::size_t lines) {
  return take_lines(text, line_above(text, text.size(), lines - 1), lines);
}

Excerpt excerpt_around(const Bytes& text, std::uint64_t offset) {
  return take_lines(text, line_above(text, offset, 3), 7, offset);
}

}  // namespace judge::base
