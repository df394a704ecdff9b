#include "judge/spec/spec.h"

#include <algorithm>
#include <utility>

#include <fmt/core.h>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/syntax.h"

namespace judge::spec {

namespace {

std::shared_ptr<const Syntax> build_syntax(Syntax unparsed) {
  auto syntax = std::make_shared<Syntax>(std::move(unparsed));
  parse_parts(*syntax);
  analyse(*syntax);
  bind_call(*syntax);
  return syntax;
}

}  // namespace

Spec Spec::parse(std::string_view text, const std::string& file) {
  constexpr std::size_t kMaxSpecBytes = std::size_t{64} << 10;
  if (text.size() > kMaxSpecBytes) {
    throw base::UserError("a spec may have at most 64 KiB; is this the right file?", {file});
  }
  if (base::has_utf16_mark(text)) throw base::UserError(base::kUtf16Complaint, {file});
  const std::string lines = base::replace_all(base::clean_text(text), "\r", "\n");
  Spec spec;
  spec.syntax_ = build_syntax({.file = file, .text = lines});
  return spec;
}

Spec Spec::without_empty_ranges() const {
  Spec spec = *this;
  try {
    spec.syntax_ =
        build_syntax({.file = syntax_->file, .text = text(), .allows_empty_ranges = false});
  } catch (const base::UserError&) {
    return *this;  // It has no other inputs.
  }
  return spec;
}

const std::string& Spec::text() const { return syntax_->text; }
const std::optional<Call>& Spec::call() const { return syntax_->call; }
bool Spec::can_generate() const { return !syntax_->undescribed; }

void Syntax::fail(Offset at, const std::string& message) const {
  const std::string_view before = std::string_view(text).substr(0, at);
  const std::size_t start = before.rfind('\n') + 1;
  const auto line = static_cast<std::size_t>(std::ranges::count(before, '\n')) + 1;
  throw base::UserError(message, {file, line, before.size() - start + 1,
                                  text.substr(start, text.find('\n', start) - start)});
}

bool Syntax::is_within(Id block, Id ancestor) const {
  while (block != kNone && block != ancestor) block = blocks[block].parent;
  return block == ancestor;
}

void Syntax::require_generable() const {
  if (!call || !undescribed) return;
  const Parameter& parameter = call->parameters[*undescribed];
  fail(parameters_at[*undescribed],
       parameter.type.element == Element::kTreeNode
           ? "a TreeNode cannot be generated; use a generator program"
           : fmt::format("inputs cannot be made without the bounds of '{}'; describe it before "
                         "the call, or use a generator program",
                         parameter.name));
}

}  // namespace judge::spec
