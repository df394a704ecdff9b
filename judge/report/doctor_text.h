// What `judge doctor` found, for people and as JSON.
#pragma once

#include <vector>

#include "judge/base/json.h"
#include "judge/lang/checkup.h"
#include "judge/report/console.h"

namespace judge::report {

struct Diagnosis {
  exec::Level level = exec::Level::kNone;  // The one that the languages were tried at.
  std::vector<lang::LevelCheck> levels;
  std::vector<lang::LanguageCheck> languages;
  unsigned cores = 1;
  lang::Cache cache;
};

void print_diagnosis(Console& console, const Diagnosis& diagnosis);
[[nodiscard]] base::Json diagnosis_json(const Diagnosis& diagnosis);

// The cache's folder and size, for `judge cache` too.
void print_cache(Console& console, const lang::Cache& cache);
[[nodiscard]] base::Json cache_json(const lang::Cache& cache);

}  // namespace judge::report
