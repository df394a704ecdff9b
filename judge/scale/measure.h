// Builds a solution and surveys its growth with real runs.
#pragma once

#include "judge/scale/growth.h"

namespace judge::scale {

// `progress` is told what is about to be done. Throws UserError if `spec` cannot make inputs.
[[nodiscard]] Growth measure_growth(const exam::Exam& exam, const spec::Spec& spec,
                                    const toolchain::Source& source,
                                    const std::function<void(std::string_view)>& progress);

}  // namespace judge::scale
