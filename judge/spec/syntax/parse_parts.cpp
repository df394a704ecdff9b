// Parses the lines, repeats and blocks of a spec.
#include <algorithm>
#include <optional>
#include <utility>

#include <fmt/core.h>

#include "judge/base/text.h"
#include "judge/spec/syntax/parse_expression.h"
#include "judge/spec/syntax/parse_field.h"
#include "judge/spec/syntax/scanner.h"

namespace judge::spec {
namespace {

constexpr int kMaxRepeatDepth = 8;

class PartParser {
 public:
  explicit PartParser(Syntax& syntax)
      : syntax_(syntax),
        scanner_(syntax),
        expressions_(scanner_, syntax),
        fields_(scanner_, syntax, expressions_) {}

  void parse() {
    parts(kInputBlock, 0);
    if (!scanner_.at_end()) scanner_.fail(scanner_.here(), "this '}' has no '{'");
    if (syntax_.block(kInputBlock).parts.empty() && !syntax_.call) {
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
      if (block == kInputBlock && (is_class || scanner_.accept_name("call"))) {
        parse_call(scanner_, syntax_);
      } else if (block == kInputBlock && scanner_.accept_name("output")) {
        if (!syntax_.block(kOutputBlock).parts.empty())
          scanner_.fail(at, "a spec has one 'output'");
        syntax_.output_at = at;
        braces(kOutputBlock, depth);
      } else {
        part(block, depth);
      }
      if (!scanner_.at_part_end()) scanner_.expected("';' or the end of the line");
    }
  }

  void braces(Id block, int depth, std::optional<Field> index = std::nullopt) {
    while (scanner_.accept("\n")) continue;
    const Offset opening = scanner_.here();
    scanner_.expect("{", "to open the block");
    const std::size_t outer_names = expressions_.visible.size();
    const Id outer = std::exchange(expressions_.block, block);
    if (index) syntax_.repeat(block).index = fields_.declare(std::move(*index));
    parts(block, depth);
    expressions_.block = outer;
    expressions_.visible.resize(outer_names);
    if (!scanner_.accept("}")) scanner_.fail(opening, "this '{' is never closed");
    if (syntax_.block(block).parts.empty()) scanner_.fail(opening, "this block is empty");
  }

  void part(Id block, int depth) {
    const Offset at = scanner_.here();
    const Id first = syntax_.fields.size();
    if (!scanner_.accept_name("repeat")) {
      Line values = line(block);
      syntax_.block(block).parts.emplace_back(std::move(values));
      return;
    }
    Repeat& rows = repeat(at, block, depth + 1);
    if (scanner_.accept_name("where"))
      parse_rules(scanner_, syntax_, expressions_, rows, {first, &rows});
    rows.end = at + scanner_.since(at).size();
    syntax_.block(block).parts.emplace_back(rows.id);
  }

  Repeat& repeat(Offset at, Id block, int depth) {
    if (depth > kMaxRepeatDepth) scanner_.fail(at, "repeats may nest at most 8 deep");
    const Id id = syntax_.block_count();
    Repeat body{{id}, {at}, block};
    const Id next = syntax_.fields.size();
    std::optional<Field> index = fields_.index(Field::Role::kRowIndex);
    body.count = index ? length_of(index->numbers()) : fields_.count("the number of rows");
    if (syntax_.fields.size() > next) body.counter = next;
    if (scanner_.accept_name("as")) body.name = scanner_.name("a name for the rows");
    syntax_.repeats.push_back(std::move(body));
    braces(id, depth, std::move(index));
    if (scanner_.accept_name("until")) syntax_.repeat(id).ending = until(syntax_.repeat(id));
    return syntax_.repeat(id);
  }

  Repeat::Ending until(const Repeat& body) {
    if (!body.counter) {
      scanner_.fail(body.at,
                    "a repeat with 'until' takes a range of counts, as in 'repeat 1..100'");
    }
    if (scanner_.accept_name("eof")) return Repeat::UntilEof{};
    if (scanner_.peek() != '"') scanner_.expected("eof, or the last line in double quotes");
    return base::join(literal(), " ");
  }

  std::vector<std::string> literal() {
    const Offset at = scanner_.here();
    std::vector<std::string> words = base::split_words(scanner_.quoted());
    if (words.empty()) scanner_.fail(at, "there is no text in these quotes");
    return words;
  }

  Line line(Id block) {
    Line line{{scanner_.here()}, block};
    if (scanner_.accept("\"\"")) {
      line.forms.emplace_back();
      return line;
    }
    const Id first = syntax_.fields.size();
    if (scanner_.peek() == '"')
      line.choice = fields_.declare({.at = line.at, .role = Field::Role::kChoice});
    const std::size_t outer_names = expressions_.visible.size();
    bool rules_are_apart = false;  // Whether each `where` is about its own alternative.
    for (bool more = true; more;) {
      while (scanner_.accept("\n")) continue;
      expressions_.visible.resize(outer_names);
      if (line.choice) expressions_.branch = Branch{*line.choice, line.forms.size()};
      const Offset at = scanner_.here();
      line.forms.push_back(form());
      const std::size_t earlier_rules = line.conditions.size();
      if (scanner_.accept_name("where"))
        parse_rules(scanner_, syntax_, expressions_, line, {first});
      line.end = at + scanner_.since(at).size();
      more = accept_bar();
      if (more || line.forms.size() > 1) check_alternative(line, at, more);
      rules_are_apart |= more && !line.conditions.empty();
      for (std::size_t rule = earlier_rules; rules_are_apart && rule < line.conditions.size();
           ++rule) {
        std::optional<Branch>& branch = syntax_.conditions[line.conditions[rule]].branch;
        if (!branch) branch = expressions_.branch;
      }
    }
    if (line.choice) end_choice(line, *line.choice);
    if (line.forms.size() > 1) expressions_.visible.resize(outer_names);
    return line;
  }

  void end_choice(Line& line, Id choice) {
    syntax_.fields[choice].domain = Numbers{.high = constant(line.forms.size() - 1)};
    expressions_.end_choice(line, choice);
    if (line.forms.size() > 1) return;
    // A lone alternative is always taken.
    for (Id id = choice; id < syntax_.fields.size(); ++id) syntax_.fields[id].branch.reset();
    for (const Id id : line.conditions) syntax_.conditions[id].branch.reset();
  }

  // The bar may also start the next line.
  bool accept_bar() {
    const Offset start = scanner_.here();
    while (scanner_.accept("\n")) continue;
    if (scanner_.accept("|")) return true;
    scanner_.rewind(start);
    return false;
  }

  void check_alternative(const Line& line, Offset at, bool more) const {
    const std::string_view opening = line.forms.back().opening();
    const bool is_fallback = !more && syntax_.is_within(line.block, kOutputBlock);
    const auto opens_alike = [&](const Form& other) { return other.opening() == opening; };
    if ((opening.empty() && !is_fallback) || std::ranges::count_if(line.forms, opens_alike) > 1) {
      scanner_.fail(at, "each alternative must start with a word of its own in double quotes");
    }
  }

  Form form() {
    Form form;
    do {
      if (scanner_.peek() != '"') {
        // An array may come after counters of its own.
        Id id = syntax_.fields.size();
        for (const Id last = fields_.field(); id <= last; ++id) {
          if (!syntax_.fields[id].is_index()) form.items.emplace_back(form.fields.emplace_back(id));
        }
        continue;
      }
      for (std::string& word : literal()) form.items.emplace_back(std::move(word));
    } while (!scanner_.at_part_end() && scanner_.peek() != '|' &&
             (scanner_.peek_name() != "where" || scanner_.after_name() == ':'));
    return form;
  }

  Syntax& syntax_;
  Scanner scanner_;
  ExpressionParser expressions_;
  FieldParser fields_;
};

}  // namespace

Syntax parse_syntax(std::string text, std::string file) {
  Syntax syntax{.file = std::move(file), .text = std::move(text)};
  PartParser(syntax).parse();
  return syntax;
}

}  // namespace judge::spec
