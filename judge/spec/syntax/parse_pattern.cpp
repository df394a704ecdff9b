// Parses character classes and patterns.
#include <algorithm>
#include <string>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/syntax/scanner.h"

namespace judge::spec {
namespace {

constexpr int kMaxGroupDepth = 16;

char take_printable(Scanner& scanner, Offset opening) {
  const char c = scanner.peek_raw();
  if (c == '\n' || c == '\0') scanner.fail(opening, "this is never closed");
  if (c < ' ' || c > '~') {
    scanner.fail(scanner.position(), "classes and patterns hold only printable ASCII");
  }
  return scanner.take_raw();
}

// One character, or the several that `\d` stands for.
std::string take_escaped(Scanner& scanner, Offset opening) {
  const char c = take_printable(scanner, opening);
  if (c != '\\') return {c};
  const char escaped = take_printable(scanner, opening);
  if (escaped == 'd') return "0123456789";
  if (base::to_lower(escaped) >= 'a' && base::to_lower(escaped) <= 'z') {
    scanner.fail(scanner.position() - 2,
                 fmt::format("there is no '\\{}'; list the characters, as in [a-z]", escaped));
  }
  return {escaped};
}

class PatternParser {
 public:
  explicit PatternParser(Scanner& scanner) : scanner_(scanner), opening_(scanner.here()) {}

  Pattern parse() {
    scanner_.take_raw();
    Pattern pattern = choice(0);
    if (scanner_.peek_raw() == ')') scanner_.fail(scanner_.position(), "this ')' has no '('");
    scanner_.accept("/");
    if (pattern.longest == 0) scanner_.fail(opening_, "this pattern matches no characters");
    pattern.text = scanner_.since(opening_);
    return pattern;
  }

 private:
  bool take(char c) { return scanner_.peek_raw() == c && scanner_.take_raw() == c; }

  Pattern choice(int depth) {
    Pattern all{.op = Pattern::Op::kChoice, .shortest = kMaxValues};
    do {
      const Pattern& child = all.children.emplace_back(sequence(depth));
      all.shortest = std::min(all.shortest, child.shortest);
      all.longest = std::max(all.longest, child.longest);
      all.is_open |= child.is_open;
    } while (take('|'));
    return all.children.size() == 1 ? std::move(all.children[0]) : std::move(all);
  }

  Pattern sequence(int depth) {
    Pattern all;
    while (std::string_view("|)/").find(scanner_.peek_raw()) == std::string_view::npos) {
      const Pattern& child = all.children.emplace_back(repeated(atom(depth)));
      all.shortest += child.shortest;
      all.longest += child.longest;
      all.is_open |= child.is_open;
      limit_length(all);
    }
    return all.children.size() == 1 ? std::move(all.children[0]) : std::move(all);
  }

  Pattern atom(int depth) {
    const Offset start = scanner_.position();
    const char c = scanner_.peek_raw();
    if (take('(')) {
      if (depth == kMaxGroupDepth) scanner_.fail(start, "groups may nest at most 16 deep");
      Pattern inner = choice(depth + 1);
      if (!take(')')) scanner_.fail(start, "this '(' is never closed");
      return inner;
    }
    if (std::string_view("*+?{.^$").find(c) != std::string_view::npos) {
      scanner_.fail(start, fmt::format("'{0}' has no meaning here; write \\{0} for the character, "
                                       "or a class such as [a-z]",
                                       c));
    }
    Pattern single{.op = Pattern::Op::kClass, .shortest = 1, .longest = 1};
    single.alphabet = c == '[' ? parse_class(scanner_) : take_escaped(scanner_, opening_);
    for (const unsigned char member : single.alphabet) single.members.set(member);
    return single;
  }

  Pattern repeated(Pattern once) {
    const Offset start = scanner_.position();
    Range times{0, 1};
    bool is_open = false;
    if (take('{')) {
      times.low = times.high = repetitions();
      if (scanner_.accept(",")) {
        is_open = scanner_.peek() == '}';
        times.high = is_open ? kMaxValues : repetitions();
      }
      scanner_.expect("}", "to close the repetition");
      if (times.empty())
        scanner_.fail(start, "this repetition is empty; put the lower count first");
    } else if (const bool needs_one = take('+'); needs_one || take('*')) {
      is_open = true;
      times = {needs_one ? 1 : 0, kMaxValues};
    } else if (!take('?')) {
      return once;
    }
    if (once.longest == 0) return {};
    if (once.fewest != 1 || once.most != 1) {
      Pattern group{.shortest = once.shortest, .longest = once.longest, .is_open = once.is_open};
      group.children.push_back(std::move(once));
      once = std::move(group);
    }
    once.fewest = once.shortest == 0 ? 0 : times.low;
    once.most = times.high;
    once.shortest *= times.low;
    once.longest *= times.high;
    once.is_open |= is_open;
    limit_length(once);
    return once;
  }

  void limit_length(Pattern& pattern) const {
    if ((pattern.is_open ? pattern.shortest : pattern.longest) > kMaxValues) too_long();
    pattern.longest = std::min(pattern.longest, kMaxValues);
  }

  Int repetitions() {
    if (!base::is_digit(scanner_.peek())) scanner_.expected("a count, as in {1,100}");
    const Offset start = scanner_.here();
    const Numeral count = scanner_.numeral();
    if (count.decimals > 0) scanner_.fail(start, "a count must be a whole number");
    if (count.digits > kMaxValues) too_long();
    return static_cast<Int>(count.digits);
  }

  [[noreturn]] void too_long() const {
    scanner_.fail(opening_, "a pattern may match at most 30,000,000 characters");
  }

  Scanner& scanner_;
  Offset opening_;
};

}  // namespace

std::string parse_class(Scanner& scanner) {
  const Offset opening = scanner.position();
  scanner.take_raw();
  if (scanner.peek_raw() == '^') {
    scanner.fail(opening + 1, "a class cannot be negated; list its characters (\\^ for '^')");
  }
  std::string alphabet;
  while (scanner.peek_raw() != ']') {
    const Offset start = scanner.position();
    std::string members = take_escaped(scanner, opening);
    if (scanner.peek_raw() == '-' && scanner.peek_raw(1) != ']') {
      scanner.take_raw();
      const char last = take_escaped(scanner, opening).back();
      if (last < members.back()) {
        scanner.fail(start, "this range of characters is empty; for '-' itself, put it last");
      }
      while (members.back() < last) members += static_cast<char>(members.back() + 1);
    }
    for (const char c : members) {
      if (alphabet.find(c) == std::string::npos) alphabet += c;
    }
  }
  scanner.accept("]");
  if (alphabet.empty()) scanner.fail(opening, "this class is empty; list its characters");
  return alphabet;
}

Pattern parse_pattern(Scanner& scanner) { return PatternParser(scanner).parse(); }

}  // namespace judge::spec
