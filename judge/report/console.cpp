#include "judge/report/console.h"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <mutex>
#include <utility>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"

namespace judge::report {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

// Standard output and standard error share a screen, and so its one live line.
struct LiveLine {
  std::recursive_mutex mutex;
  Console* owner = nullptr;
  std::chrono::steady_clock::time_point drawn;
};

LiveLine& live_line() {
  static LiveLine line;
  return line;
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::size_t width_of(int descriptor) {
  winsize size{};
  const bool known = ::ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0;
  return known ? std::max<std::size_t>(size.ws_col, 40) : 80;
}

// GitHub's runner obeys "::" after any leading space, Unicode's too, and "##[" anywhere.
std::string without_runner_commands(std::string_view text) {
  std::string safe;
  for (std::string_view line : base::split_lines(text)) {
    const auto start = static_cast<std::size_t>(
        std::ranges::find_if(line, [](char c) { return c > ' ' && c < 0x7F; }) - line.begin());
    if (line.substr(start).starts_with("::")) {
      safe.append(line.substr(0, start)).append("\\x3a");
      line.remove_prefix(start + 1);
    }
    safe.append(line).push_back('\n');
  }
  return base::replace_all(base::replace_all(safe, "##[", "#\\x23["), "##vso[", "#\\x23vso[");
}

}  // namespace

Tone tone_of(problem::Verdict verdict) {
  if (verdict == problem::Verdict::kAccepted) return Tone::kGood;
  if (verdict == problem::Verdict::kSkipped) return Tone::kDim;
  return verdict == problem::Verdict::kJudgeError ? Tone::kWarning : Tone::kBad;
}

Console::Console(int descriptor)
    : descriptor_(descriptor),
      terminal_(::isatty(descriptor) != 0 && environment("TERM") != "dumb"),
      colour_(terminal_ && environment("NO_COLOR").empty()),
      width_(width_of(descriptor)) {}

Console::~Console() { clear_progress(); }

Console& Console::add(std::string_view text, Tone tone) {
  constexpr std::array kCodes{"", "1", "2", "1;32", "1;31", "1;33"};
  const std::scoped_lock lock(live_line().mutex);
  if (colour_ && tone != Tone::kPlain) {
    pending_ += fmt::format("\x1b[{}m{}\x1b[0m", kCodes.at(static_cast<std::size_t>(tone)),
                            base::printable(text));
  } else {
    pending_ += base::printable(text);
  }
  return *this;
}

void Console::line(std::string_view text, Tone tone) {
  const std::scoped_lock lock(live_line().mutex);
  add(text, tone);
  raw(without_runner_commands(std::exchange(pending_, "") + "\n"));
}

void Console::paragraph(std::string_view lead, std::string_view text, Tone lead_tone) {
  // In a pipe a sentence stays on one line, where grep can find it.
  wrap(lead, text, terminal_ ? width_ : std::string::npos, lead_tone);
}

void Console::wrap(std::string_view lead, std::string_view text, std::size_t room, Tone lead_tone) {
  const std::scoped_lock lock(live_line().mutex);
  const std::size_t lead_width = base::display_width(base::printable_line(lead));
  const std::string indent(std::min(lead_width, width_ / 3), ' ');
  const std::string safe = base::printable(text);
  add(lead, lead_tone);
  std::size_t used = lead_width;
  bool first_line = true;
  for (const std::string_view source_line : base::split_lines(safe)) {
    bool first_word = true;
    for (const std::string_view word : base::split(source_line, ' ')) {
      const std::size_t width = base::display_width(word);
      if (first_word ? !first_line : used + 1 + width > room) {
        line();
        add(indent);
        used = indent.size();
      } else if (!first_word) {
        add(" ");
        ++used;
      }
      add(word);
      used += width;
      first_word = false;
    }
    first_line = false;
  }
  line();
}

void Console::raw(std::string_view bytes) {
  const std::scoped_lock lock(live_line().mutex);
  clear_progress();
  // A reader that has left, as `head` does, changes nothing about the verdict.
  if (!emit(bytes) && errno != EPIPE && descriptor_ != STDERR_FILENO) {
    base::throw_system_error("write the output");
  }
}

void Console::progress(std::string_view text) {
  if (!terminal_) return;
  LiveLine& live = live_line();
  const std::scoped_lock lock(live.mutex);
  const auto now = std::chrono::steady_clock::now();
  // Counts change thousands of times a second, but a new activity must always show.
  const std::string_view activity = text.substr(0, text.find_first_of("0123456789"));
  if (live.owner != nullptr && activity == activity_ &&
      now - live.drawn < std::chrono::milliseconds(40)) {
    return;
  }
  activity_ = activity;
  live.owner = this;
  live.drawn = now;
  emit(std::string(kEraseLine) + base::abbreviate(text, width_ - 1));
}

void Console::clear_progress() {
  const std::scoped_lock lock(live_line().mutex);
  if (Console* owner = std::exchange(live_line().owner, nullptr)) owner->emit(kEraseLine);
}

bool Console::emit(std::string_view bytes) const {
  while (!bytes.empty()) {
    const ssize_t count = TEMP_FAILURE_RETRY(::write(descriptor_, bytes.data(), bytes.size()));
    if (count < 0) return false;
    bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace judge::report
