// As much of the fmt library as the shipped sources use, so that they need only a compiler.
#pragma once

#include <algorithm>
#include <charconv>
#include <cstdio>
#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

#define FMT_COMPILE(text) text

namespace fmt {

struct Argument {
  std::string text;
  long double number = 0;

  Argument(std::string_view value) : text(value) {}
  Argument(char value) : text(1, value) {}
  template <typename Number>
  requires std::is_arithmetic_v<Number> Argument(Number value) : text(64, ' '), number(value) {
    text.resize(std::to_chars(text.data(), text.data() + text.size(), value).ptr - text.data());
  }

  // `style` is such as "02x" or ".3f".
  std::string styled(std::string style) const {
    if (style.empty()) return text;
    if (style.back() <= '9') style += 'd';
    const bool is_real = style.back() == 'f' || style.back() == 'g';
    style = "%" + style.insert(style.size() - 1, is_real ? "L" : "ll");
    char digits[128];
    if (is_real) {
      std::snprintf(digits, sizeof digits, style.c_str(), number);
    } else {
      std::snprintf(digits, sizeof digits, style.c_str(), static_cast<long long>(number));
    }
    return digits;
  }
};

inline std::string fill_in(std::string_view form, std::initializer_list<Argument> arguments) {
  std::string text;
  const Argument* next = arguments.begin();
  for (std::size_t at = 0; at < form.size(); ++at) {
    if (form[at] != '{' || form[at + 1] == '{') {
      text += form[at];
      if (form[at] == '{' || form[at] == '}') ++at;
      continue;
    }
    const bool is_numbered = form[++at] != ':' && form[at] != '}';
    const Argument& argument = is_numbered ? arguments.begin()[form[at++] - '0'] : *next++;
    std::string style;
    for (; form[at] != '}'; ++at) {
      if (form[at] == '{') {
        style += next++->text;
        ++at;
      } else if (form[at] != ':') {
        style += form[at];
      }
    }
    text += argument.styled(style);
  }
  return text;
}

template <typename... Values>
std::string format(std::string_view form, const Values&... values) {
  return fill_in(form, {Argument(values)...});
}

template <typename Number>
char* format_to(char* out, std::string_view form, Number value) {
  return std::ranges::copy(fmt::format(form, value), out).out;
}

struct format_int : std::string {
  template <typename Number>
  explicit format_int(Number value) : std::string(std::to_string(value)) {}
};

template <typename Texts>
std::string join(const Texts& texts, std::string_view separator) {
  std::string joined;
  for (const auto& text : texts) joined.append(separator).append(text);
  return joined.erase(0, separator.size());
}

}  // namespace fmt
