#include "judge/statement/arguments.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/text.h"
#include "judge/spec/values.h"
#include "judge/statement/examples.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

using base::Json;
using spec::Element;

class ArgumentSketcher {
 public:
  ArgumentSketcher(const spec::Call& call, const std::vector<Facts>& facts) : facts_(facts) {
    sketch_.call = call;
    for (const Facts& stated : facts) text_ += stated.sentence.text + "\n";
    for (const auto& [type, name] : call.parameters) {
      if (spec::is_node(type.element) && type.dimensions == 0)
        text_ = base::replace_all(text_, "len(Node)", "len(" + name + ")");
    }
  }

  Sketch sketch(const std::vector<Sample>& samples) {
    const spec::Call call = *sketch_.call;
    std::map<std::string, Values> calls;  // The lists of arguments, by the method.
    Values sequences;
    for (const Sample& sample : samples) {
      const auto given = call.is_class() ? arguments_of(sample.input) : std::nullopt;
      if (!given) {
        calls[call.name].push_back(spec::read_arguments(call, sample.input, "a sample"));
        continue;
      }
      const Json& names = given->front().second;
      for (std::size_t i = 0; i < names.size(); ++i)
        calls[names[i]].push_back(given->back().second.at(i));
      sequences.emplace_back(names.begin() + 1, names.end());
    }
    // A number comes before the arrays whose length it is, and after those that bound it.
    for (const int turn : {0, 1, 2}) {
      for (std::size_t i = 0; i < call.parameters.size(); ++i) {
        const spec::Parameter& parameter = call.parameters[i];
        const bool is_lone =
            parameter.type.dimensions == 0 && parameter.type.element < Element::kString;
        if (turn == (!is_lone ? 1 : is_bounded_by_length(parameter.name) ? 2 : 0))
          add(parameter, column(calls[call.name], i), /*has_own_lines=*/true);
      }
    }
    std::string rows = call.is_class() ? add_size("calls", sequences, Field::Kind::kSize) : "";
    for (const spec::Method& method : call.methods) {
      sketch_.lines.push_back({.rows = std::exchange(rows, ""), .keyword = method.name});
      for (std::size_t i = 0; i < method.parameters.size(); ++i)
        add(method.parameters[i], column(calls[method.name], i), /*has_own_lines=*/false);
    }
    if (call.is_class()) sketch_.lines.back().guess = "that the methods may be called in any order";
    return sketch_;
  }

 private:
  static Values column(const Values& rows, std::size_t index) {
    Values values;
    for (const Json& row : rows) values.push_back(row.at(index));
    return values;
  }

  [[nodiscard]] bool is_bounded_by_length(const std::string& name, bool directly = false) const {
    bool is_bounded = false;
    for (const Facts& stated : facts_) {
      for (const Relation& relation : stated.relations) {
        const auto names = [&](const std::string& side) {
          return has(R"(\b)" + name + R"(\b)", side);
        };
        if (relation.sign == "==" && (names(relation.left) || names(relation.right))) return false;
        if (relation.left != name || constant_value(relation.right)) continue;
        const std::string other = replace(R"(\W.*)", "", relation.right);
        is_bounded =
            is_bounded ||
            std::ranges::count(sketch_.call->parameters, other, &spec::Parameter::name) == 0 ||
            (!directly && is_bounded_by_length(other, /*directly=*/true));
      }
    }
    return is_bounded;
  }

  [[nodiscard]] bool is_taken(const std::string& name) const {
    return sketch_.field_named(name) ||
           std::ranges::count(sketch_.call->parameters, name, &spec::Parameter::name) > 0;
  }

  // Whether the words of an array all have one length, by the page and in every sample.
  [[nodiscard]] bool is_rectangle(const std::string& name) const {
    const auto length = [](const Json& word) { return word.get<std::string>().size(); };
    return has(fmt::format(
                   R"(\b[a-z]+ == (?:len\([^()]*\) == )*len\({0}\[|len\({0}\[\w\]\)(?: ==? (?:[a-z]+\b(?!\()|len\({0})|[^\n\d]*(?:동일|같))|\b[a-z] ?\* ?[a-z] [a-z -]*\b{0}\b|\b{0}\b[^\n]* (?:same|equal) length)",
                   name),
               text_) &&
           std::ranges::all_of(outer_, [&](const Json& words) {
             return std::ranges::all_of(
                 words, [&](const Json& word) { return length(word) == length(words[0]); });
           });
  }

  // For `len(edges) == n - 1`, where no argument is n. Returns `n-1`.
  std::string add_hidden_size(const std::string& own) {
    const auto found = find(
        R"(len\()" + own + R"(\) ==? (?|(\d ?\* ?([a-z]))|(([a-z]) ?- ?1))\b(?! ?[-+*/]))", text_);
    if (!found || is_taken((*found)[2])) return "";
    Field size{.name = (*found)[2], .kind = Field::Kind::kSize};
    size.seen.add_number(100);
    sketch_.lines.emplace_back();
    sketch_.symbols[size.name] = {sketch_.add(size)};
    return replace(" ", "", (*found)[1]);
  }

  // Returns its name, which is the page's where that has one for it.
  std::string add_size(const std::string& symbol, const Values& values, Field::Kind kind) {
    const std::string own = replace(R"(\\\[\\\])", R"(\[\w\])", literal(symbol));
    const std::string same_as = kind == Field::Kind::kSize ? add_hidden_size(own) : "";
    auto alias = find(
        fmt::format(
            R"((?|(?<![-+*] )\b([A-Za-z]\w*) ==? (?:len\([^()]*\) == )*len\({0}\)|len\({0}\) ==? (?:len\([^()]*\) == )*([A-Za-z]\w*)\b(?! ?[-+*(])|\b{0},? (?:\w+ )?of (?:length|size) ([a-z])\b(?! ?[-+*])))",
            own),
        text_);
    if (!alias)
      alias =
          find(symbol.ends_with(']') ? R"(\b[a-z] ?\* ?([a-z]) [a-z -]*\b)" +
                                           literal(symbol.substr(0, symbol.size() - 2)) + R"(\b)"
                                     : R"(\b([a-z]) ?\* ?[a-z] [a-z -]*\b)" + own + R"(\b)",
               text_);
    const bool is_known = alias && is_taken((*alias)[1]);
    Field size{.name = alias && !is_known
                           ? (*alias)[1]
                           : sketch_.free_name(replace(R"(\[\])", "_row", symbol) + "_size"),
               .kind = kind,
               .same_as = same_as};
    if (kind == Field::Kind::kLength) size.name = "len(" + replace(R"(\[\])", "", symbol) + ")";
    for (const Json& value : values) {
      const auto length =
          value.is_string()
              ? value.get<std::string>().size()
              : static_cast<std::size_t>(std::ranges::count_if(value, std::not_fn(&Json::is_null)));
      size.seen.add_number(static_cast<Number>(length));
    }
    if (kind == Field::Kind::kSize) sketch_.lines.emplace_back();
    const std::size_t index = sketch_.add(size);
    sketch_.symbols["len(" + symbol + ")"].push_back(index);
    if (alias && !is_known) sketch_.symbols[(*alias)[1]] = {index};
    if (is_known) sketch_.equal_sizes.emplace_back("len(" + symbol + ")", (*alias)[1]);
    return size.name;
  }

  std::size_t add_values(const std::string& name, Element element, const Values& values,
                         std::vector<std::string> sizes, std::optional<std::size_t> length = {}) {
    const bool is_text = element == Element::kString || element == Element::kChar;
    Field field{.name = name,
                .kind = is_text ? Field::Kind::kText : Field::Kind::kNumber,
                .sizes = std::move(sizes),
                .length = length};
    for (const Json& value : values) {
      if (value.is_null()) continue;
      field.seen.add(value.is_string()    ? value.get<std::string>()
                     : value.is_boolean() ? "1"
                                          : value.dump());
    }
    if (is_text || element == Element::kDouble)
      field.seen.decimals = is_text ? 0 : std::max<std::size_t>(field.seen.decimals, 2);
    if (element == Element::kBool) field.floor = 0, field.ceiling = 1;
    const std::size_t index = sketch_.add(std::move(field));
    sketch_.symbols[name].push_back(index);
    return index;
  }

  // Rows of a few values with a meaning each, such as edges.
  bool add_tuples(const spec::Parameter& parameter, const Values& values) {
    const std::string& name = parameter.name;
    const Values rows = elements_of(values);
    const std::size_t width = rows.empty() ? 0 : rows[0].size();
    if (width == 0 || width > 6 ||
        std::ranges::any_of(rows, [&](const Json& row) { return row.size() != width; }))
      return false;
    const auto listed = find(
        fmt::format(
            R"(\b{}\b[^\n]{{0,120}}?(?<![\w\]])\[ ?((?:[A-Za-z]\w*(?:\[\w\])?(?:, ?| ?(?=\]))){{{}}})\])",
            name, width),
        text_);
    const bool is_sized = has(
        fmt::format(
            R"(len\({0}\[\w\]\) (?:<|== ?(?!len)[a-z])|[a-z] == len\({0}\[|\b[a-z] ?\* ?[a-z] [a-z -]*\b{0}\b)",
            name),
        text_);
    const bool is_worded =
        has(fmt::format(R"(\b{}\b.*\[(?:[\x80-\xff][^,\[\]]*(?:, ?|(?=\]))){{{}}}\])", name, width),
            text_);
    if (!listed && !is_worded && (is_sized || parameter.type.element > Element::kDouble))
      return false;
    const std::vector<std::string> names =
        base::split_words(replace(R"(\[\w\]|,)", " ", listed ? (*listed)[1] : ""));
    const std::string count = add_size(name, values, Field::Kind::kSize);
    sketch_.lines.push_back({.rows = count, .label = name});
    sketch_.symbols["len(" + name + "[])"] = {sketch_.add({.name = "len(" + name + ")",
                                                           .kind = Field::Kind::kLength,
                                                           .same_as = std::to_string(width)})};
    for (std::size_t i = 0; i < width; ++i) {
      std::string wanted = i < names.size() ? names[i] : fmt::format("{}{}", name, i);
      const std::string symbol = wanted;
      if (std::ranges::count(sketch_.call->parameters, wanted, &spec::Parameter::name) > 0)
        wanted += "_i";
      wanted = sketch_.free_name(wanted);
      std::optional<std::size_t> length;
      if (parameter.type.element == Element::kString) {
        add_size(wanted, column(rows, i), Field::Kind::kLength);
        length = sketch_.fields.size() - 1;
      }
      const std::size_t index =
          add_values(wanted, parameter.type.element, column(rows, i), {}, length);
      if (symbol != wanted) sketch_.symbols[symbol + "[]"].push_back(index);
      sketch_.symbols[fmt::format("{}[][{}]", name, i)] = {index};
      sketch_.symbols[name].push_back(index);
    }
    return true;
  }

  void add(const spec::Parameter& parameter, Values values, bool has_own_lines) {
    const auto& [type, name] = parameter;
    if (has_own_lines && type.dimensions == 2 && add_tuples(parameter, values)) return;
    const bool is_word = type.element == Element::kString;
    const int depth = type.dimensions + (is_word || spec::is_node(type.element) ? 1 : 0);
    std::vector<std::string> sizes;
    std::optional<std::size_t> length;
    std::string symbol = name;
    bool has_line = !has_own_lines;
    for (int level = 0; level < depth; ++level, symbol += "[]") {
      const bool is_letters = is_word && level + 1 == depth;
      const bool is_ragged =
          level > 0 && (is_letters ? level > 1 || !is_rectangle(name)
                                   : spec::is_node(type.element) ||
                                         !std::ranges::all_of(outer_, [](const Json& rows) {
                                           return std::ranges::all_of(rows, [&](const Json& row) {
                                             return row.size() == rows[0].size();
                                           });
                                         }));
      const bool is_inline = is_ragged || !has_own_lines;
      if (is_inline && !std::exchange(has_line, true)) sketch_.lines.emplace_back();
      const std::string size =
          add_size(symbol, values, is_inline ? Field::Kind::kLength : Field::Kind::kSize);
      if (level == 0 && spec::is_node(type.element))
        sketch_.symbols["len(Node)"].push_back(sketch_.fields.size() - 1);
      if (is_letters) {
        length = sketch_.fields.size() - 1;
      } else {
        sizes.push_back(size);
        outer_ = std::exchange(values, elements_of(values));
      }
    }
    if (!has_line) sketch_.lines.emplace_back();
    const bool has_rows = has_own_lines && sizes.size() == 2 && sizes[1].starts_with("len(");
    if (has_rows) {
      sketch_.lines.back() = {.rows = sizes[0], .label = name};
      sizes.erase(sizes.begin());
    }
    const std::size_t index =
        add_values(has_rows ? name + "_row" : name, type.element, values, sizes, length);
    if (has_rows) sketch_.symbols[name] = {index};
    if (spec::is_node(type.element)) sketch_.symbols["Node"].push_back(index);
  }

  const std::vector<Facts>& facts_;
  std::string text_;
  Sketch sketch_;
  Values outer_;
};

}  // namespace

Sketch sketch_arguments(const spec::Call& call, const std::vector<Sample>& samples,
                        const std::vector<Facts>& facts) {
  return ArgumentSketcher(call, facts).sketch(samples);
}

}  // namespace judge::statement
