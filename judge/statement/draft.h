// Drafts an `io.spec` from a problem's samples and from what its page says of them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "judge/spec/spec.h"
#include "judge/statement/page.h"

namespace judge::statement {

// What the `call` line is marked with while only the samples have shown it.
inline constexpr std::string_view kGuessedCall = "the signature, until a solution gives it";

// Given the call that the samples show, the one that some source declares, if any does.
using FindCall = std::function<std::optional<spec::Call>(const spec::Call&)>;

// It accepts every sample. What no witness gave is marked `# guessed`, and a constraint that it
// lacks is kept as `# not understood`. Nothing if no spec reads the samples. The page need have
// nothing but samples.
[[nodiscard]] std::optional<spec::Spec> draft_spec(const Page& page,
                                                   const FindCall& find_call = {});

// The lines of any spec that have one of those marks.
[[nodiscard]] std::vector<std::string> doubts_in(const spec::Spec& spec);

// The spec with the call that is found in place of a guessed one. Where its other lines do not fit
// that call, as with a `char` that was taken for a string, it is the call alone.
[[nodiscard]] spec::Spec with_found_call(const spec::Spec& spec, const FindCall& find_call);

}  // namespace judge::statement
