#include "judge/problem/verdict.h"

#include <array>

namespace judge::problem {
namespace {

struct VerdictNames {
  std::string_view code;
  std::string_view words;
};

// In the order of the enumeration.
constexpr std::array<VerdictNames, 9> kVerdictNames{{
    {"AC", "Accepted"},
    {"WA", "Wrong answer"},
    {"TLE", "Time limit exceeded"},
    {"MLE", "Memory limit exceeded"},
    {"OLE", "Output limit exceeded"},
    {"RE", "Runtime error"},
    {"CE", "Compile error"},
    {"JE", "Judge error"},
    {"SKIP", "Not judged"},
}};

}  // namespace

std::string_view code_of(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict)).code;
}

std::string_view words_of(Verdict verdict) {
  return kVerdictNames.at(static_cast<std::size_t>(verdict)).words;
}

std::optional<Verdict> verdict_from_code(std::string_view code) {
  for (std::size_t i = 0; i < kVerdictNames.size(); ++i) {
    if (kVerdictNames[i].code == code) return static_cast<Verdict>(i);
  }
  return std::nullopt;
}

}  // namespace judge::problem
