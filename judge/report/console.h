// A standard stream, with colour and a live line when it is a terminal.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "judge/problem/verdict.h"

namespace judge::report {

enum class Tone : std::uint8_t { kPlain, kBold, kDim, kGood, kBad, kWarning };

[[nodiscard]] Tone tone_of(problem::Verdict verdict);

// All that is written to one passes through base::printable(), and no line of it can be a command
// to a CI runner. Usable from any thread.
class Console {
 public:
  explicit Console(int descriptor);
  ~Console();

  [[nodiscard]] bool is_terminal() const { return terminal_; }
  [[nodiscard]] std::size_t width() const { return width_; }  // 80 in a pipe.

  // Adds to the current line; it is written when it ends.
  Console& add(std::string_view text, Tone tone = Tone::kPlain);
  // Adds `text` and ends the line.
  void line(std::string_view text = "", Tone tone = Tone::kPlain);
  // Breaks `text` at spaces to fit a terminal, after `lead` and then as many spaces.
  void paragraph(std::string_view lead, std::string_view text, Tone lead_tone = Tone::kPlain);
  // The same to fit `room` columns, in a pipe too.
  void wrap(std::string_view lead, std::string_view text, std::size_t room,
            Tone lead_tone = Tone::kPlain);
  // Writes the bytes as they are: for JSON, generated inputs and a CI runner's own commands.
  void raw(std::string_view bytes);

  // Shows `text` until anything else is written. Does nothing in a pipe.
  void progress(std::string_view text);
  void clear_progress();

 private:
  bool emit(std::string_view bytes) const;

  const int descriptor_;
  const bool terminal_;
  const bool colour_;
  const std::size_t width_;
  std::string pending_;
  std::string activity_;
};

}  // namespace judge::report
