#include "judge/spec/spec.h"

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/analysis/model.h"

namespace judge::spec {

Spec Spec::parse(std::string_view text, const std::string& file) {
  constexpr std::size_t kMaxSpecBytes = std::size_t{64} << 10;
  if (text.size() > kMaxSpecBytes) {
    throw base::UserError("a spec may have at most 64 KiB; is this the right file?", {file});
  }
  if (base::has_utf16_mark(text)) throw base::UserError(base::kUtf16Complaint, {file});
  Spec spec;
  spec.model_ = std::make_shared<Model>(
      parse_syntax(base::replace_all(base::clean_text(text), "\r", "\n"), file));
  return spec;
}

const std::string& Spec::text() const { return model_->text; }
const std::optional<Call>& Spec::call() const { return model_->call; }
bool Spec::can_generate() const { return !model_->undescribed; }
void Spec::require_generable() const { model_->require_generable(); }

}  // namespace judge::spec
