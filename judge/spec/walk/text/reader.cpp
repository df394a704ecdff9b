#include "judge/spec/walk/text/reader.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/spec/walk/text/writer.h"

namespace judge::spec {

Validation read(State& state, const Reading& reading) {
  return state.model.call ? read_call(state, reading) : read_tokens(state, reading);
}

Validation Reader::run() {
  try {
    note_encoding();
    start();
    Walker walker(state_, *this, reading_.sinks);
    if (!walker.walk(reading_.root)) {
      const Violation& violation = walker.violation();
      if (violation.too_large) model_.fail(violation.at, violation.message);
      throw fault_of(violation);
    }
    finish();
  } catch (Fault& fault) {
    result_.fault = std::move(fault);
  }
  return std::move(result_);
}

void Reader::note(std::size_t line, std::string_view blemish) {
  if (reading_.strict) throw Fault{line, "", fmt::format("the text has {}", blemish)};
  if (std::ranges::find(noted_, blemish) != noted_.end()) return;
  noted_.push_back(blemish);
  result_.notes.push_back(line > 1 ? fmt::format("has {} (line {})", blemish, line)
                                   : fmt::format("has {}", blemish));
}

void Reader::note_encoding() {
  const std::string_view text = reading_.text;
  if (base::has_utf16_mark(text)) throw Fault{1, "", base::kUtf16Complaint};
  if (base::without_bom(text).size() < text.size()) note(1, "a byte order mark (BOM)");
  if (const std::size_t at = text.find("\r\n"); at != std::string_view::npos) {
    note(static_cast<std::size_t>(std::ranges::count(text.substr(0, at), '\n')) + 1,
         "CRLF line ends");
  }
}

Int Reader::letter(const Field& field, std::size_t index, char c, std::size_t line) const {
  const std::size_t found = field.alphabet().find(c);
  if (found != std::string::npos) return static_cast<Int>(found);
  const std::string name = element_name(state_, field, index);
  throw Fault{line, name,
              fmt::format("{} = '{}' is not one of [{}]", name, base::printable_line({&c, 1}),
                          field.alphabet())};
}

}  // namespace judge::spec
