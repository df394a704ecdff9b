#include "judge/statement/terms.h"

#include <algorithm>

#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

std::optional<std::size_t> field_known_at(const Sketch& sketch, const std::string& term,
                                          std::size_t line) {
  Fields fields = fields_meant(sketch, term);
  while (fields.size() > 1 && sketch.fields[fields.back()].line > line) fields.pop_back();
  if (fields.empty()) return std::nullopt;
  const Field& last = sketch.fields[fields.back()];
  const bool is_unclear = std::ranges::any_of(fields, [&](std::size_t other) {
    return sketch.fields[other].line == last.line && sketch.fields[other].name != last.name;
  });
  return is_unclear ? std::nullopt : std::optional(fields.back());
}

}  // namespace

Fields fields_where(const Sketch& sketch, const std::function<bool(const Field&)>& test) {
  Fields fields;
  for (std::size_t index = 0; index < sketch.fields.size(); ++index) {
    if (sketch.fields[index].kind <= Field::Kind::kText && test(sketch.fields[index]))
      fields.push_back(index);
  }
  return fields;
}

Fields fields_named_in(const Sketch& sketch, const std::string& text) {
  std::set<std::size_t> fields;
  for (const Match& word : find_all(
           R"((?<![\w'"])(?![aA] [a-z]{3,}(?<! and| are| consists))[A-Za-z]\w*(?:\[[^\[\]]*\])*)",
           text)) {
    for (const std::size_t index : fields_meant(sketch, word[0])) {
      if (sketch.fields[index].kind <= Field::Kind::kText) fields.insert(index);
    }
  }
  return {fields.begin(), fields.end()};
}

Fields fields_meant(const Sketch& sketch, const std::string& term) {
  const auto parts = match_whole(R"((len\()?(\w*)((?:\[[^\]]*\])*)(?(1)\)))", term);
  if (!parts) return {};
  const bool is_length = !(*parts)[1].empty();
  const std::string& name = (*parts)[2];
  // In len(a[0]), the first row stands for all.
  std::string subscripts =
      replace(is_length ? R"(\[\w\])" : R"(\[[a-z](?:[-+]1)?\])", "[]", (*parts)[3]);
  Fields fields;
  if (is_length && name.empty()) {
    for (const Field& field : sketch.fields) {
      if (field.kind == Field::Kind::kText && field.length) fields.push_back(*field.length);
    }
  }
  const auto look_up = [&](const std::string& symbol) {
    const auto found = sketch.symbols.find(symbol);
    if (found != sketch.symbols.end()) fields = found->second;
    return found != sketch.symbols.end();
  };
  if (is_length && look_up("len(" + name + subscripts + ")")) return fields;
  if (const auto digit = match_whole(R"(\[(\d)\])", subscripts);
      digit && look_up(name + (*digit)[1]))
    return fields;
  while (!look_up(name + subscripts) && subscripts.ends_with("[]"))
    subscripts.resize(subscripts.size() - 2);
  if (fields.empty() && subscripts.empty()) look_up(name + "[]");
  for (std::size_t& index : fields) {
    const Field& field = sketch.fields[index];
    if (!is_length || field.kind != Field::Kind::kText || !field.length) continue;
    index = sketch.field_named(sketch.fields[*field.length].same_as).value_or(*field.length);
  }
  return fields;
}

std::optional<Translated> translate(const Sketch& sketch, const std::string& expression,
                                    std::size_t line) {
  if (const auto value = constant_value(expression)) return Translated{number_text(*value)};
  Translated result;
  const auto append = [&](const std::string& piece) {
    // 2n and n(n-1) are products.
    if (has(R"((?<!min|max|abs|sum)(?<=[\w)])$)", result.text) && has(R"(^[\w(])", piece))
      result.text += '*';
    result.text += piece;
  };
  const auto append_field = [&](const std::string& term) {
    const std::optional<std::size_t> index = field_known_at(sketch, term, line);
    if (!index) return false;
    const Field& field = sketch.fields[*index];
    append(term.starts_with("len(") && field.length ? "abs(" + field.name + ")" : field.name);
    result.last = std::max(result.last.value_or(0), *index);
    return true;
  };
  for (const Match& token :
       find_all(R"(len\([^()]*\)|(\d+(?:\*10\^\d+|\^\d+|e\d+)?)|([A-Za-z_]\w*)(?:\[[^\]]*\])*|.)",
                expression)) {
    if (const auto value = constant_value(token[1])) {
      append(number_text(*value));
    } else if (has(R"(^(?:min|max|abs|sum)\()", expression.substr(token.begin)) ||
               (token[2].empty() && token[0].size() == 1)) {
      append(token[0]);
    } else if (append_field(token[0])) {
      continue;
    } else if (token[0] == "i") {
      append("i");
      result.uses_index = true;
    } else if (token[0].size() != 2 || !append_field({token[0][0]}) ||
               !append_field({token[0][1]})) {
      return std::nullopt;
    }
  }
  result.text = replace(R"((?<![a-z])\((\w+)\))", "$1", result.text);
  return result;
}

}  // namespace judge::statement
