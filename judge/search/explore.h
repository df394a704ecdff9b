// Looks for small inputs that make the reference do something new.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "judge/exam/exam.h"

namespace judge::search {

// What one input showed.
struct Sighting {
  std::string input;
  std::string answer_kind;
  std::set<std::string> features;    // The bounds that it reaches, and its kind of answer.
  std::set<std::uint32_t> branches;  // Of the reference, if its language can be traced.
};

// Each has something that none of the `known` inputs, and no sighting before it, has. The same seed
// gives the same ones unless `time` runs out. Throws JudgeError if the reference fails.
[[nodiscard]] std::vector<Sighting> explore(const exam::Exam& exam, const spec::Spec& spec,
                                            const std::vector<std::string>& known,
                                            std::uint64_t seed, base::Duration time);

}  // namespace judge::search
