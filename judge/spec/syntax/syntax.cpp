#include "judge/spec/syntax/syntax.h"

#include <algorithm>
#include <string_view>

#include "judge/base/error.h"

namespace judge::spec {

LetterIndices letter_indices(std::string_view alphabet) {
  LetterIndices indices;
  indices.fill(-1);
  std::int16_t next = 0;
  for (const unsigned char c : alphabet) indices[c] = next++;
  return indices;
}

bool Field::may_hold_space() const {
  if (is_word()) return pattern().characters()[' '];
  return is_letter() && alphabet().find(' ') != std::string::npos;
}

std::string_view Form::opening() const {
  const auto* word = items.empty() ? nullptr : std::get_if<std::string>(items.data());
  return word == nullptr ? std::string_view() : *word;
}

void Syntax::fail(Offset at, const std::string& message) const {
  const std::string_view before = std::string_view(text).substr(0, at);
  const std::size_t start = before.rfind('\n') + 1;
  const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
  throw base::UserError(message, {file, line, before.size() - start + 1,
                                  text.substr(start, text.find('\n', start) - start)});
}

bool Syntax::is_within(Id block, Id ancestor) const {
  while (is_repeat(block) && block != ancestor) block = repeat(block).parent;
  return block == ancestor;
}

bool Syntax::is_edge_end(const Field& field) const {
  if (!is_repeat(field.block)) return false;
  const std::optional<Graph>& graph = repeat(field.block).graph;
  return graph && (graph->from == field.id || graph->to == field.id);
}

}  // namespace judge::spec
