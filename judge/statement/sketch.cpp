#include "judge/statement/sketch.h"

#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/statement/draft.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

constexpr Number kLargestInteger = 9223372036854775807.0L;

// The next power of ten.
Number round_up(Number value) {
  Number round = 10;
  while (round < value) round *= 10;
  return std::min(round, kLargestInteger);
}

std::string class_of(const std::set<char>& letters) {
  std::string text;
  for (auto at = letters.begin(); at != letters.end();) {
    const char first = *at++;
    if (std::string_view("\\]^-[/").find(first) != std::string_view::npos) text += '\\';
    text += first;
    char last = first;
    while (std::isalnum(static_cast<unsigned char>(first)) != 0 &&
           std::isalnum(static_cast<unsigned char>(last + 1)) != 0 &&
           letters.contains(static_cast<char>(last + 1)))
      ++last;
    if (last - first < 3) continue;
    text += {'-', last};
    at = letters.upper_bound(last);
  }
  return "[" + text + "]";
}

// A few letters that recur are the whole alphabet. Many stand for their kind.
std::set<char> likely_letters(const Seen& seen) {
  std::set<char> letters = seen.letters;
  for (const auto& [first, last] :
       {std::pair('a', 'z'), std::pair('A', 'Z'), std::pair('0', '9')}) {
    if (std::distance(letters.lower_bound(first), letters.upper_bound(last)) <= 5) continue;
    for (char letter = first; letter <= last; ++letter) letters.insert(letter);
  }
  if (letters.empty()) letters = {'a', 'b'};
  return letters;
}

class SpecWriter {
 public:
  explicit SpecWriter(const Sketch& sketch) : sketch_(sketch) {}

  std::string text() {
    for (std::size_t index = 0; index < sketch_.lines.size(); ++index) {
      if (index == sketch_.test_line) {
        guess(sketch_.test_guess);
        end_line(fmt::format("repeat {} {{", sketch_.tests));
        indent_ = "  ";
      }
      write_line(index);
      if (!sketch_.test_line || index + 1 != std::min(sketch_.test_end, sketch_.lines.size()))
        continue;
      indent_.clear();
      end_line("}" + (sketch_.until.empty() ? "" : " until " + sketch_.until) +
               where(sketch_.test_rules));
    }
    if (!sketch_.call) return text_;
    if (sketch_.call_is_guessed) guess(std::string(kGuessedCall));
    end_line((sketch_.call->is_class() ? "" : "call ") + spec::to_string(*sketch_.call));
    return text_;
  }

 private:
  void guess(const std::string& what) {
    if (!what.empty() && std::ranges::count(guesses_, what) == 0) guesses_.push_back(what);
  }

  void end_line(const std::string& line) {
    text_ += indent_ + line +
             (guesses_.empty() ? "" : "  # guessed: " + base::join(guesses_, "; ")) + "\n";
    guesses_.clear();
  }

  [[nodiscard]] bool is_alternative(std::size_t index) const {
    return index < sketch_.lines.size() && !sketch_.lines[index].keyword.empty() &&
           sketch_.lines[index].rows.empty();
  }

  void write_line(std::size_t index) {
    const Line& line = sketch_.lines[index];
    std::vector<std::string> parts;
    if (!line.keyword.empty()) parts.push_back('"' + line.keyword + '"');
    for (const Field& field : sketch_.fields) {
      if (field.line != index || field.kind == Field::Kind::kLength || !field.same_as.empty())
        continue;
      parts.push_back(declaration(field));
    }
    if (parts.empty()) return;
    guess(line.guess);
    if (line.is_grid) {
      parts[0].insert(parts[0].find_first_of("[:"), "[" + expanded(line.rows) + "]");
      std::vector<std::string> rules = line.row_rules;
      rules.insert(rules.end(), line.rules.begin(), line.rules.end());
      return end_line(parts[0] + where(rules));
    }
    std::string text = base::join(parts, " ") + where(line.rules);
    if (is_alternative(index)) {
      text = "  | " + text;
    } else if (!line.rows.empty()) {
      text = fmt::format("repeat {}{}{} {{ {}", line.has_index ? "i in 1.." : "",
                         expanded(line.rows), line.label.empty() ? "" : " as " + line.label, text);
    }
    if ((is_alternative(index) || !line.rows.empty()) && !is_alternative(index + 1))
      text += " }" + where(line.row_rules);
    end_line(text);
  }

  std::string where(const std::vector<std::string>& rules) {
    return rules.empty() ? "" : " where " + expanded(base::join(rules, " "));
  }

  // With each size that has no declaration replaced by what stands in for it.
  [[nodiscard]] std::string expanded(std::string expression) const {
    for (std::size_t index = sketch_.fields.size(); index-- > 0;) {
      const auto* field = &sketch_.fields[index];
      if (field->same_as.empty() || expression.find(field->name) == std::string::npos) continue;
      const bool is_bare = expression == field->name || match_whole(R"(\w+)", field->same_as);
      expression = replace(R"((?<![\w']))" + literal(field->name) + R"((?![\w']))",
                           is_bare ? field->same_as : "(" + field->same_as + ")", expression);
    }
    return expression;
  }

  std::string bound(const Field& field, bool is_high) {
    const Seen& seen = field.seen;
    std::optional<Number> constant = is_high ? field.ceiling : field.floor;
    std::vector<std::string> terms;
    for (const std::string& term : is_high ? field.highs : field.lows) {
      terms.push_back(expanded(term));
      const auto plain = match_whole(R"((\w+)([-+]\d+)?)", terms.back());
      const auto other = plain ? sketch_.field_named((*plain)[1]) : std::nullopt;
      if (!other || !constant) continue;
      const std::optional<Number> own =
          is_high ? sketch_.fields[*other].ceiling : sketch_.fields[*other].floor;
      const Number reach = own.value_or(0) + constant_value((*plain)[2]).value_or(0);
      if (own && (is_high ? reach <= *constant : reach >= *constant)) constant.reset();
    }
    if (terms.empty() && !constant) {
      const Number least = seen.low < 0                     ? -round_up(-seen.low)
                           : seen.low < 1 && seen.count > 0 ? 0
                                                            : 1;
      constant = is_high ? round_up(std::max(seen.high, field.floor.value_or(0)))
                         : std::min(least, field.ceiling.value_or(least));
      const bool lacks_both = !field.has_low() && !field.has_high();
      const bool is_one_letter = !is_high && field.kind != Field::Kind::kNumber && constant == 1;
      if (!is_one_letter || lacks_both)
        guess(fmt::format("the {} of {}",
                          lacks_both ? "bounds"
                          : is_high  ? "upper bound"
                                     : "lower bound",
                          field.name));
    }
    if (constant) {
      terms.insert(terms.begin(),
                   seen.decimals > 0
                       ? fmt::format("{:.{}f}", static_cast<double>(*constant), seen.decimals)
                       : number_text(*constant));
    }
    std::string text = terms[0];
    for (std::size_t i = 1; i < terms.size(); ++i)
      text = fmt::format("{}({}, {})", is_high ? "min" : "max", text, terms[i]);
    return text;
  }

  std::string range(const Field& field) {
    const std::string low = bound(field, /*is_high=*/false);
    return low + ".." + bound(field, /*is_high=*/true);
  }

  std::string declaration(const Field& field) {
    std::string text = field.name;
    for (const std::string& size : field.sizes) {
      const auto own = sketch_.field_named(size);
      if (own && sketch_.fields[*own].kind == Field::Kind::kLength &&
          sketch_.fields[*own].same_as.empty()) {
        text += "[" + range(sketch_.fields[*own]) + "]";
      } else if (field.first_index) {
        const std::string last = fmt::format("{}{:+}", expanded(size), *field.first_index - 1);
        text += fmt::format("[i in {}..{}]", *field.first_index,
                            replace(R"((?:-1\+1|\+0)$)", "", last));
      } else {
        text += "[" + expanded(size) + "]";
      }
    }
    if (field.kind != Field::Kind::kText) {
      text += ": " + range(field);
      if (field.seen.decimals > 0) guess("the decimals of " + field.name);
    } else {
      text += word(field);
    }
    guess(field.guess);
    for (const std::string& trait : field.traits) text += " " + trait;
    return text;
  }

  std::string word(const Field& field) {
    if (!field.pattern.empty()) return ": /" + field.pattern + "/";
    if (field.letters.empty()) guess("the letters of " + field.name);
    std::set<char> all = field.letters.empty() ? likely_letters(field.seen) : field.letters;
    const std::string letters = class_of(all);
    if (!field.length) return ": " + letters;
    const Field& length = sketch_.fields[*field.length];
    guess(length.guess);
    if (length.same_as == "1") return ": " + letters;
    if (length.kind == Field::Kind::kSize || !length.same_as.empty()) {
      return fmt::format("[{}]: {}", expanded(length.name), letters);
    }
    const auto end = [&](bool is_high) {
      return static_cast<std::int64_t>(
          std::clamp<Number>(constant_value(bound(length, is_high)).value_or(1), 0, 1e9));
    };
    const std::int64_t least = end(/*is_high=*/false), most = end(/*is_high=*/true);
    if (field.form == Field::Form::kFree)
      return fmt::format(": /{}{{{},{}}}/", letters, least, most);
    all.erase(field.form == Field::Form::kNumeral ? '0' : ' ');
    const std::int64_t further = std::max<std::int64_t>(least - 1, 0);
    if (field.form == Field::Form::kWords)
      return fmt::format(": /{0}( ?{0}){{{1},{2}}}/", class_of(all), further, (most - 1) / 2);
    return fmt::format(": /{}{}{}{{{},{}}}/", field.seen.words.contains("0") ? "0|" : "",
                       class_of(all), letters, further, most - 1);
  }

  const Sketch& sketch_;
  std::string text_;
  std::string indent_;
  std::vector<std::string> guesses_;
};

}  // namespace

void Seen::add(std::string_view token) {
  constexpr std::size_t kMostWords = 12;
  letters.insert(token.begin(), token.end());
  if (words.size() < kMostWords) words.emplace(token);
  static const std::string kNumber = R"(^-?(?:0|[1-9]\d{0,18})(?:\.\d{1,12})?$)";
  const Number value = std::strtold(std::string(token).c_str(), nullptr);
  if (!has(kNumber, token) || std::abs(value) > kLargestInteger) {
    ++count;
    return;
  }
  decimals = std::max(decimals, token.size() - std::min(token.find('.'), token.size() - 1) - 1);
  add_number(value);
}

void Seen::add_number(Number value) {
  ++count;
  low = numbers == 0 ? value : std::min(low, value);
  high = numbers == 0 ? value : std::max(high, value);
  ++numbers;
}

std::size_t Sketch::add(Field field) {
  field.line = lines.size() - 1;
  fields.push_back(std::move(field));
  return fields.size() - 1;
}

std::optional<std::size_t> Sketch::field_named(std::string_view name) const {
  const auto found = std::ranges::find(fields, name, &Field::name);
  if (found == fields.end()) return std::nullopt;
  return static_cast<std::size_t>(found - fields.begin());
}

std::string Sketch::free_name(const std::string& wanted) const {
  std::string name = wanted;
  for (int number = 2; field_named(name); ++number) name = wanted + std::to_string(number);
  return name;
}

bool Sketch::is_repeated(const Field& field) const {
  return !field.sizes.empty() || !lines[field.line].rows.empty();
}

std::string Sketch::text() const { return SpecWriter(*this).text(); }

std::string number_text(Number value) {
  const std::string digits =
      std::to_string(static_cast<long long>(std::clamp(value, -kLargestInteger, kLargestInteger)));
  const auto round = match_whole(R"((-?[1-9]\d?)(?<!0)(0{4,}))", digits);
  return round ? fmt::format("{}e{}", (*round)[1], (*round)[2].size()) : digits;
}

}  // namespace judge::statement
