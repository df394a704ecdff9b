// What `judge doctor` found, for people and as JSON.
#pragma once

#include <vector>

#include "judge/base/json.h"
#include "judge/report/console.h"
#include "judge/toolchain/checkup.h"

namespace judge::report {

struct Diagnosis {
  exec::Level level = exec::Level::kNone;  // The one that the languages were tried at.
  std::vector<toolchain::LevelCheck> levels;
  std::vector<toolchain::LanguageCheck> languages;
  unsigned cores = 1;
  toolchain::Cache cache;
};

void print_diagnosis(Console& console, const Diagnosis& diagnosis);
[[nodiscard]] base::Json diagnosis_json(const Diagnosis& diagnosis);

// The cache's folder and size, for `judge cache` too.
void print_cache(Console& console, const toolchain::Cache& cache);
[[nodiscard]] base::Json cache_json(const toolchain::Cache& cache);

}  // namespace judge::report
