#include "judge/grading/cells.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/grading/names.h"

namespace judge::grading {

std::string plain_cell(std::string_view cell) { return std::string(base::trim(folded(cell))); }

Heading kind_of(const std::string& heading) {
  constexpr std::string_view
      kIds =
          "id studentid sid identifier username userid login netid email mail github 학번 아이디 "
          "이메일 "
          "学籍番号 学号 matrikelnummer",
      kNames =
          "name student fullname studentname 이름 성명 학생 학생명 氏名 名前 姓名 nom nombre nome "
          "naam",
      kParts =
          "first last given family surname firstname lastname 성 vorname nachname prénom apellido",
      kNumbers = "number no user", kFillers = "full sis e address",
      kGroups = "group team 조 팀 그룹 모둠 グループ 小组 gruppe groupe grupo";
  const std::vector<std::string> words = words_of(heading.substr(0, 100));
  std::size_t known = 0;
  const auto has = [&](std::string_view list) {
    const std::vector<std::string_view> listed = base::split(list, ' ');
    const auto count = std::ranges::count_if(
        words, [&](const std::string& word) { return std::ranges::count(listed, word) > 0; });
    known += static_cast<std::size_t>(count);
    return count > 0;
  };
  const bool is_id = has(kIds), is_name = has(kNames), is_part = has(kParts),
             is_numbered = has(kNumbers), is_group = has(kGroups);
  has(kFillers);
  if (known < words.size()) return Heading::kOther;
  if (is_group) return is_id ? Heading::kOther : Heading::kGroup;
  if (is_id || (is_name && is_numbered)) return Heading::kId;
  return is_part ? Heading::kPartOfName : is_name ? Heading::kName : Heading::kOther;
}

std::optional<double> points_in(std::string cell) {
  std::ranges::replace(cell, ',', '.');
  while (cell.find('.') != cell.rfind('.')) cell.erase(cell.find('.'), 1);
  const std::optional<double> points = base::parse_real(base::trim(cell));
  return points > 0 ? points : std::nullopt;
}

std::string as_typed(std::string_view cell) {
  std::string digits = plain_cell(cell);
  for (std::size_t after = 3; digits.size() > after + 1; after += 3) {
    const std::size_t mark = digits.size() - after - 1;
    if (std::string_view(",. ").find(digits[mark]) == std::string_view::npos) break;
    digits.erase(mark, 1);
  }
  const std::optional<double> number = base::parse_real(digits);
  const bool is_whole = number > 0 && number < 1e15 && std::floor(*number) == *number;
  return is_whole && !std::ranges::all_of(cell, base::is_digit) ? fmt::format("{:.0f}", *number)
                                                                : std::string(cell);
}

std::pair<std::string, std::string> split_identifier(std::string_view cell) {
  cell = base::trim(cell);
  const std::size_t digits = cell.find_last_not_of("0123456789") + 1;
  return {std::string(cell.substr(0, digits)), std::string(cell.substr(digits))};
}

}  // namespace judge::grading
