#include "judge/workspace/pasted_case.h"

#include <algorithm>
#include <span>

#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/values.h"

namespace judge::workspace {
namespace {

using Labels = std::initializer_list<std::string_view>;

// What follows the label, if the line is one of these headings: "Output", "Sample Output 2:" or
// "Output: 4", but not "output 5 7", which may be data.
std::optional<std::string_view> after_heading(std::string_view line, Labels labels) {
  line = base::trim(line);
  for (const std::string_view label : labels) {
    if (base::to_lower(line.substr(0, label.size())) != label) continue;
    std::string_view rest = base::trim(line.substr(label.size()));
    const bool is_numbered = label.find(' ') != std::string_view::npos;
    if (is_numbered)
      rest.remove_prefix(std::min(rest.find_first_not_of("#0123456789 "), rest.size()));
    if (rest.empty() || rest == "Copy" || rest == "복사") return "";
    for (const std::string_view colon : {":", "〉"}) {
      if (rest.starts_with(colon)) return base::trim(rest.substr(colon.size()));
    }
  }
  return std::nullopt;
}

std::optional<std::string_view> after_input_heading(std::string_view line) {
  return after_heading(line, {"input", "sample input", "예제 입력", "입력값", "입력"});
}

std::optional<std::string_view> after_answer_heading(std::string_view line) {
  return after_heading(
      line, {"output", "sample output", "expected output", "예제 출력", "기댓값", "출력"});
}

// `first` is what stood on the heading's own line. The empty lines around a pasted block are not
// part of it.
std::string block_of(std::string_view first, std::span<const std::string_view> lines) {
  const auto is_filler = [](std::string_view line) {
    return base::trim(line).empty() || line == "Copy";
  };
  while (!lines.empty() && is_filler(lines.front())) lines = lines.subspan(1);
  while (!lines.empty() && base::trim(lines.back()).empty()) lines = lines.first(lines.size() - 1);
  std::string text = first.empty() ? "" : std::string(first) + "\n";
  for (const std::string_view line : lines) text.append(line).push_back('\n');
  return text;
}

std::string with_last_line_break(const std::string& text) {
  std::string clean = base::clean_text(text);
  if (!clean.empty() && !clean.ends_with('\n')) clean += '\n';
  return clean;
}

}  // namespace

PastedCase split_pasted(std::string_view text) {
  const std::vector<std::string_view> all_lines = base::split_lines(base::without_bom(text));
  const std::span<const std::string_view> lines(all_lines);
  const auto start =
      std::ranges::find_if(lines, [](auto line) { return after_input_heading(line).has_value(); });
  const bool has_headings = start != lines.end() && std::any_of(start, lines.end(), [](auto line) {
                              return after_answer_heading(line).has_value();
                            });
  const auto is_divider = [&](std::string_view line) {
    return after_answer_heading(line) || (!has_headings && base::trim(line) == "---");
  };
  const auto first = has_headings ? start + 1 : lines.begin();
  const auto divider = std::find_if(first, lines.end(), is_divider);
  if (divider == lines.end()) return {.input = std::string(text)};
  if (const auto second = std::find_if(divider + 1, lines.end(), is_divider);
      second != lines.end()) {
    throw base::UserError(
        "the output could also start here; paste one case at a time, or pass "
        "--input FILE and --output FILE",
        {"the pasted text", static_cast<std::size_t>(second - lines.begin()) + 1});
  }
  const auto end = std::find_if(divider, lines.end(), [](std::string_view line) {
    return after_heading(line, {"explanation", "설명", "실행 결과"}).has_value();
  });
  return {block_of(has_headings ? after_input_heading(*start).value_or("") : "", {first, divider}),
          block_of(after_answer_heading(*divider).value_or(""), {divider + 1, end})};
}

PastedCase tidy(const problem::Problem& problem, const PastedCase& pasted) {
  const spec::Call* call = problem.call();
  PastedCase tidied;
  if (call == nullptr) {
    tidied.input = with_last_line_break(pasted.input);
    if (pasted.answer) tidied.answer = with_last_line_break(*pasted.answer);
    return tidied;
  }
  for (const base::Json& argument : spec::read_arguments(*call, pasted.input, "the input")) {
    tidied.input += base::dump_json(argument) + "\n";
  }
  if (pasted.answer) {
    tidied.answer = base::dump_json(spec::read_result(*call, *pasted.answer, "the output")) + "\n";
  }
  return tidied;
}

}  // namespace judge::workspace
