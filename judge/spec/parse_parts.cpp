// Parses the lines, repeats and blocks of a spec.
#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/expression.h"
#include "judge/spec/parse_expression.h"
#include "judge/spec/scanner.h"

namespace judge::spec {
namespace {

constexpr int kMaxRepeatDepth = 8;
constexpr std::size_t kMaxFields = 500;

class PartParser {
 public:
  explicit PartParser(Syntax& syntax)
      : syntax_(syntax), scanner_(syntax), expressions_(scanner_, syntax) {}

  void parse() {
    syntax_.blocks = {{.id = kInputBlock}, {.id = kOutputBlock}};
    parts(kInputBlock, 0);
    if (!scanner_.at_end()) scanner_.fail(scanner_.here(), "this '}' has no '{'");
    if (syntax_.blocks[kInputBlock].parts.empty() && !syntax_.call) {
      scanner_.fail(0, "the spec describes no input; try 'n: 1..100; a[n]: 1..1e9'");
    }
  }

 private:
  void parts(Id block, int depth) {
    while (!scanner_.at_end() && scanner_.peek() != '}') {
      if (scanner_.accept(";") || scanner_.accept("\n")) continue;
      const Offset at = scanner_.here();
      if (scanner_.accept_name("where") || scanner_.accept_name("until")) {
        scanner_.fail(at, fmt::format("'{}' must follow its part on the same line, with no ';'",
                                      scanner_.since(at)));
      }
      const bool is_class = scanner_.peek_name() == "class" && scanner_.after_name() != ':' &&
                            scanner_.after_name() != '[';
      if (is_class || (block == kInputBlock && scanner_.accept_name("call"))) {
        parse_call(scanner_, syntax_);
      } else if (block == kInputBlock && scanner_.accept_name("output")) {
        if (!syntax_.blocks[kOutputBlock].parts.empty())
          scanner_.fail(at, "a spec has one 'output'");
        syntax_.blocks[kOutputBlock].at = at;
        braces(kOutputBlock, depth);
      } else {
        part(block, depth);
      }
      if (!scanner_.at_part_end()) scanner_.expected("';' or the end of the line");
    }
  }

  void braces(Id block, int depth) {
    while (scanner_.accept("\n")) continue;
    const Offset opening = scanner_.here();
    scanner_.expect("{", "to open the block");
    const std::size_t outer_names = expressions_.visible.size();
    parts(block, depth);
    expressions_.visible.resize(outer_names);
    if (!scanner_.accept("}")) scanner_.fail(opening, "this '{' is never closed");
    if (syntax_.blocks[block].parts.empty()) scanner_.fail(opening, "this block is empty");
  }

  void part(Id block, int depth) {
    Part part{.at = scanner_.here(), .block = block, .slot = syntax_.blocks[block].slots++};
    const Id first = syntax_.fields.size();
    if (scanner_.accept_name("repeat")) {
      repeat(part, block, depth + 1);
    } else {
      line(part, block);
    }
    if (scanner_.accept_name("where")) expressions_.where(part, block, first);
    syntax_.blocks[block].parts.push_back(std::move(part));
  }

  void repeat(Part& part, Id block, int depth) {
    if (depth > kMaxRepeatDepth) scanner_.fail(part.at, "repeats may nest at most 8 deep");
    Block body{.id = syntax_.blocks.size(), .parent = block, .at = part.at, .slot = part.slot};
    const Offset start = scanner_.here();
    body.count = expressions_.expression();
    if (scanner_.accept("..")) {
      scanner_.rewind(start);
      Field count{.name = "the number of rows", .at = start, .block = block, .unwritten = true};
      range(count);
      body.count_field = declare(std::move(count));
      body.count = name_of(body.count_field, start);
    }
    if (scanner_.accept_name("as")) body.name = scanner_.name("a name for the rows");
    part.body = body.id;
    syntax_.blocks.push_back(std::move(body));
    braces(part.body, depth);
    if (scanner_.accept_name("until")) until(syntax_.blocks[part.body]);
  }

  void until(Block& body) {
    if (body.count_field == kNone) {
      scanner_.fail(body.at,
                    "a repeat with 'until' takes a range of counts, as in 'repeat 1..100'");
    }
    if (scanner_.accept_name("eof")) {
      body.end = Block::End::kEof;
      return;
    }
    if (scanner_.peek() != '"') scanner_.expected("eof, or the last line in double quotes");
    body.end = Block::End::kTerminator;
    body.terminator = base::join(literal(), " ");
  }

  std::vector<std::string> literal() {
    const Offset at = scanner_.here();
    std::vector<std::string> words = base::split_words(scanner_.quoted());
    if (words.empty()) scanner_.fail(at, "there is no text in these quotes");
    return words;
  }

  void line(Part& part, Id block) {
    const std::size_t outer_names = expressions_.visible.size();
    std::vector<Offset> starts;
    do {
      while (scanner_.accept("\n")) continue;
      expressions_.visible.resize(outer_names);
      starts.push_back(scanner_.here());
      part.forms.push_back(form(block));
    } while (accept_bar());
    if (part.forms.size() == 1) return;
    expressions_.visible.resize(outer_names);
    for (std::size_t index = 0; index < part.forms.size(); ++index) {
      check_alternative(part, index, block, starts[index]);
      Form& alternative = part.forms[index];
      alternative.branch = branches_++;
      for (const Item& item : alternative.items) {
        if (item.field != kNone) syntax_.fields[item.field].branch = alternative.branch;
      }
    }
  }

  // The bar may also start the next line.
  bool accept_bar() {
    const Offset start = scanner_.here();
    while (scanner_.accept("\n")) continue;
    if (scanner_.accept("|")) return true;
    scanner_.rewind(start);
    return false;
  }

  void check_alternative(const Part& part, std::size_t index, Id block, Offset at) const {
    const std::string& opening = part.forms[index].items[0].literal;
    const bool is_fallback =
        index + 1 == part.forms.size() && syntax_.is_within(block, kOutputBlock);
    const auto opens_alike = [&](const Form& other) { return other.items[0].literal == opening; };
    if ((opening.empty() && !is_fallback) || std::ranges::count_if(part.forms, opens_alike) > 1) {
      scanner_.fail(at, "each alternative must start with a word of its own in double quotes");
    }
  }

  Form form(Id block) {
    Form form;
    do {
      if (scanner_.peek() != '"') {
        form.items.push_back({.field = field(block)});
        continue;
      }
      for (std::string& word : literal()) form.items.push_back({.literal = std::move(word)});
    } while (!scanner_.at_part_end() && scanner_.peek() != '|' &&
             (scanner_.peek_name() != "where" || scanner_.after_name() == ':'));
    for (const Item& item : form.items) {
      if (item.field == kNone || form.items.size() == 1) continue;
      const Field& member = syntax_.fields[item.field];
      if (member.dimensions.size() == 2)
        scanner_.fail(member.at, "a grid needs lines of its own; put ';' around it");
    }
    return form;
  }

  Id field(Id block) {
    Field field{.at = scanner_.here(), .block = block};
    field.name = scanner_.name("a name, as in 'n: 1..100'");
    while (scanner_.accept("[")) {
      if (field.dimensions.size() == 2)
        scanner_.fail(field.at, "an array may have at most two dimensions");
      field.dimensions.push_back(expressions_.expression());
      scanner_.expect("]", "after the length");
    }
    if (!scanner_.accept(":")) missing_colon(field);
    if (scanner_.peek() == '[') {
      field.kind = Kind::kCharacter;
      field.alphabet = parse_class(scanner_);
      field.high = constant(field.alphabet.size() - 1);
      field.bounds = {0, std::ssize(field.alphabet) - 1};
    } else if (scanner_.peek() == '/') {
      field.kind = Kind::kWord;
      field.pattern = parse_pattern(scanner_);
    } else {
      range(field);
    }
    arrangement(field);
    for (const Id other : expressions_.visible) {
      if (syntax_.fields[other].name == field.name &&
          syntax_.in_input(syntax_.fields[other]) == syntax_.in_input(field)) {
        scanner_.fail(field.at, fmt::format("'{}' is already declared; rename one", field.name));
      }
    }
    return expressions_.visible.emplace_back(declare(std::move(field)));
  }

  [[noreturn]] void missing_colon(const Field& field) {
    const std::vector<std::string> keywords{"repeat",     "where",  "distinct", "sorted",
                                            "increasing", "output", "call"};
    if (std::ranges::find(keywords, field.name) != keywords.end()) {
      scanner_.fail(
          field.at,
          fmt::format("'{}' cannot stand here; is a ';' or '}}' missing before it?", field.name));
    }
    const std::string suggestion =
        field.name.size() > 2 ? base::did_you_mean(field.name, keywords) : "";
    if (!suggestion.empty())
      scanner_.fail(field.at, fmt::format("unknown word '{}'{}", field.name, suggestion));
    scanner_.expected(fmt::format("':' and the bounds of '{}'", field.name));
  }

  void arrangement(Field& field) {
    const Offset at = scanner_.here();
    while (true) {
      if (scanner_.accept_name("distinct")) {
        field.distinct = true;
      } else if (scanner_.accept_name("sorted")) {
        field.order = std::max(field.order, Order::kSorted);
      } else if (scanner_.accept_name("increasing")) {
        field.order = Order::kIncreasing;
      } else {
        break;
      }
    }
    if (field.order != Order::kAny) std::ranges::sort(field.alphabet);
    if (field.order != Order::kAny && field.distinct) field.order = Order::kIncreasing;
    if (field.is_arranged() && field.dimensions.empty() &&
        syntax_.blocks[field.block].parent == kNone) {
      scanner_.fail(at, "only an array, or a value in a repeat, can be distinct or sorted");
    }
  }

  void range(Field& field) {
    const Offset start = scanner_.here();
    if (!real_range(field)) {
      scanner_.rewind(start);
      field.low = expressions_.expression();
      field.low_text = scanner_.since(start);
      scanner_.expect("..", "and the upper bound");
      const Offset high_at = scanner_.here();
      field.high = expressions_.expression();
      field.high_text = scanner_.since(high_at);
    }
    const Interval low = estimate(field.low, {syntax_});
    const Interval high = estimate(field.high, {syntax_});
    if (!low.meets({kAnyInt.low, kAnyInt.high}))
      scanner_.fail(field.low.at, "this overflows 64 bits");
    if (!high.meets({kAnyInt.low, kAnyInt.high}))
      scanner_.fail(field.high.at, "this overflows 64 bits");
    if (low.low > high.high) {
      scanner_.fail(start, fmt::format("the range {}..{} is empty; the lower bound comes first",
                                       field.low_text, field.high_text));
    }
    field.bounds = {kAnyInt.clamp(low.low), kAnyInt.clamp(high.high)};
  }

  bool real_range(Field& field) {
    const auto plain_number = [&](std::string& text) -> std::optional<Numeral> {
      const Offset start = scanner_.here();
      const bool negative = scanner_.accept("-");
      if (!base::is_digit(scanner_.peek())) return std::nullopt;
      Numeral number = scanner_.numeral();
      if (negative) number.digits = -number.digits;
      text = scanner_.since(start);
      return number;
    };
    const std::optional<Numeral> low = plain_number(field.low_text);
    if (!low || !scanner_.accept("..")) return false;
    const std::optional<Numeral> high = plain_number(field.high_text);
    if (!high || low->decimals + high->decimals == 0 || field.unwritten) return false;
    field.decimals = std::max(low->decimals, high->decimals);
    const auto scaled = [&](Numeral number) {
      for (; number.decimals < field.decimals; ++number.decimals) number.digits *= 10;
      return constant(number.digits, field.at);
    };
    field.low = scaled(*low);
    field.high = scaled(*high);
    return true;
  }

  Id declare(Field field) {
    if (syntax_.fields.size() == kMaxFields)
      scanner_.fail(field.at, "a spec may have at most 500 names");
    Block& block = syntax_.blocks[field.block];
    field.id = block.fields.emplace_back(syntax_.fields.size());
    field.slot = block.slots++;
    return syntax_.fields.emplace_back(std::move(field)).id;
  }

  Syntax& syntax_;
  Scanner scanner_;
  ExpressionParser expressions_;
  Id branches_ = 0;
};

}  // namespace

void parse_parts(Syntax& syntax) { PartParser(syntax).parse(); }

}  // namespace judge::spec
