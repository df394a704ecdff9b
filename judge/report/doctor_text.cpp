#include "judge/report/doctor_text.h"

#include <string>
#include <utility>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/units.h"
#include "judge/report/table.h"

namespace judge::report {
namespace {

Tone tone_of_health(toolchain::Health health) {
  if (health == toolchain::Health::kWorking) return Tone::kGood;
  return health == toolchain::Health::kBroken ? Tone::kBad : Tone::kWarning;
}

void print_sandbox_levels(Console& console, const Diagnosis& diagnosis) {
  const char* meaning = diagnosis.level == exec::Level::kFull ? "namespaces and seccomp"
                        : diagnosis.level == exec::Level::kBasic
                            ? "Landlock and seccomp"
                            : "limits alone; trust what you run";
  console.add("sandbox  ", Tone::kBold)
      .add(exec::name_of(diagnosis.level),
           diagnosis.level == exec::Level::kNone ? Tone::kBad : Tone::kGood)
      .line(fmt::format(" ({})", meaning));
  for (const toolchain::LevelCheck& check : diagnosis.levels) {
    if (!check.obstacle || check.level < diagnosis.level) continue;
    console.paragraph("         ", fmt::format("'{}' is unavailable: {}",
                                               exec::name_of(check.level), *check.obstacle));
    for (const std::string& cure : check.cures) console.paragraph("         to get it: ", cure);
  }
}

void print_language_checks(Console& console, const std::vector<toolchain::LanguageCheck>& checks) {
  std::vector<std::vector<Cell>> rows;
  rows.reserve(checks.size());
  for (const toolchain::LanguageCheck& check : checks) {
    rows.push_back({{check.language},
                    {std::string(toolchain::name_of(check.health)), tone_of_health(check.health)},
                    {check.version},
                    {check.tool, Tone::kDim}});
  }
  print_table(console, {{"language"}, {"state"}, {"version"}, {"toolchain"}}, rows);
  bool first = true;
  for (const toolchain::LanguageCheck& check : checks) {
    if (check.message.empty()) continue;
    if (std::exchange(first, false)) console.line();
    console.paragraph(check.language + ": ", check.message, tone_of_health(check.health));
  }
}

}  // namespace

void print_diagnosis(Console& console, const Diagnosis& diagnosis) {
  print_sandbox_levels(console, diagnosis);
  console.add("cores    ", Tone::kBold).line(std::to_string(diagnosis.cores));
  print_cache(console, diagnosis.cache);
  console.line();
  print_language_checks(console, diagnosis.languages);
}

base::Json diagnosis_json(const Diagnosis& diagnosis) {
  base::Json levels = base::Json::array();
  for (const toolchain::LevelCheck& check : diagnosis.levels) {
    levels.push_back({{"level", exec::name_of(check.level)},
                      {"available", !check.obstacle},
                      {"obstacle", check.obstacle.value_or("")},
                      {"cures", check.cures}});
  }
  base::Json languages = base::Json::array();
  for (const toolchain::LanguageCheck& check : diagnosis.languages) {
    languages.push_back({{"language", check.language},
                         {"state", toolchain::name_of(check.health)},
                         {"version", check.version},
                         {"toolchain", check.tool},
                         {"message", check.message}});
  }
  return {{"sandbox", exec::name_of(diagnosis.level)},
          {"levels", levels},
          {"cores", diagnosis.cores},
          {"cache", cache_json(diagnosis.cache)},
          {"languages", languages}};
}

void print_cache(Console& console, const toolchain::Cache& cache) {
  console.add("cache    ", Tone::kBold)
      .line(fmt::format("{} of {} in {}", base::format_bytes(cache.size_bytes()),
                        base::format_bytes(cache.limit_bytes()), cache.folder().string()));
  if (cache.is_writable()) return;
  console.paragraph("         ",
                    "it cannot be written, so programs are compiled anew each time; set "
                    "JUDGE_CACHE to another folder");
}

base::Json cache_json(const toolchain::Cache& cache) {
  return {{"folder", cache.folder().string()},
          {"size_bytes", cache.size_bytes()},
          {"limit_bytes", cache.limit_bytes()},
          {"writable", cache.is_writable()}};
}

}  // namespace judge::report
