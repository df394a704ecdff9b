#include "judge/report/validate_text.h"

#include <algorithm>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"

namespace judge::report {

std::size_t count_invalid(const std::vector<inputs::CheckedInput>& inputs) {
  return static_cast<std::size_t>(std::ranges::count_if(
      inputs, [](const inputs::CheckedInput& input) { return !input.validation.valid(); }));
}

void print_validation(Console& console, const std::vector<inputs::CheckedInput>& inputs) {
  for (const inputs::CheckedInput& input : inputs) {
    for (const std::string& note : input.validation.notes) {
      console.add(input.name + ": ").add("note: ", Tone::kWarning).line(note);
    }
    if (const std::optional<spec::Fault>& fault = input.validation.fault) {
      console.add(input.name + (fault->line != 0 ? fmt::format(":{}: ", fault->line) : ": "))
          .add("invalid: ", Tone::kBad)
          .line(fault->message);
    }
  }
  const std::string all = base::plural(inputs.size(), "input");
  const std::size_t invalid = count_invalid(inputs);
  if (invalid == 0) return console.line(all + " valid", Tone::kGood);
  console.line(fmt::format("{} of {} invalid", base::format_count(invalid), all), Tone::kBad);
}

base::Json validation_to_json(const std::vector<inputs::CheckedInput>& inputs) {
  base::Json list = base::Json::array();
  for (const inputs::CheckedInput& input : inputs) {
    base::Json entry{{"name", input.name},
                     {"valid", input.validation.valid()},
                     {"notes", input.validation.notes}};
    if (const std::optional<spec::Fault>& fault = input.validation.fault) {
      entry["line"] = fault->line != 0 ? base::Json(fault->line) : base::Json();
      entry["variable"] = fault->variable;
      entry["message"] = fault->message;
    }
    list.push_back(std::move(entry));
  }
  return {{"valid", count_invalid(inputs) == 0}, {"inputs", list}};
}

}  // namespace judge::report
