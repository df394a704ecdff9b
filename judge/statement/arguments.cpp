#include "judge/statement/arguments.h"

#include <algorithm>
#include <cstdint>
#include <limits>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/json.h"
#include "judge/base/text.h"
#include "judge/spec/values.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

using base::Json;
using spec::Element;
using Values = std::vector<Json>;

const char* const kOutsideStrings = R"re("(?:[^"\\]++|\\.)*+"(*SKIP)(*F)|)re";

std::optional<Json> value_of(std::string_view written) {
  std::string text = replace(R"(^[\s`]+|[\s`,.;]+$)", "", written);
  for (int attempt = 0; attempt < 2; ++attempt) {
    try {
      return base::parse_json(text, "");
    } catch (const base::UserError&) {
      text = replace(kOutsideStrings + std::string("`|,(?=\\s*\\])"), "",
                     replace("“|”|‘|’", "\"", text));
      text = replace(kOutsideStrings + std::string(R"('([^'"]*)')"), "\"$1\"", text);
      if (match_whole("(?i)true|false", text)) text = base::to_lower(text);
    }
  }
  return std::nullopt;
}

// The values of `a = 1, b = 2`, or those that stand on a line each, which have no names.
std::optional<std::vector<std::pair<std::string, Json>>> arguments_of(const std::string& input) {
  const std::vector<Match> starts =
      find_all(kOutsideStrings + std::string(R"(`?\b([A-Za-z_]\w*) ?=)"), input);
  std::vector<std::pair<std::string, std::string>> written;
  for (std::size_t i = 0; i < starts.size(); ++i) {
    const std::size_t end = i + 1 < starts.size() ? starts[i + 1].begin : input.size();
    written.emplace_back(starts[i][1], input.substr(starts[i].end, end - starts[i].end));
  }
  if (starts.empty()) {
    for (const Match& line : find_all(R"((?:[^\n,]++|,\s*+|\n(?=\s*[,\]]))++)", input)) {
      if (!base::trim(line[0]).empty()) written.emplace_back("", line[0]);
    }
  }
  std::vector<std::pair<std::string, Json>> arguments;
  for (const auto& [name, text] : written) {
    const std::optional<Json> value = value_of(text);
    if (!value) return std::nullopt;
    arguments.emplace_back(name, *value);
  }
  return arguments.empty() ? std::nullopt : std::optional(arguments);
}

Values elements_of(const Values& arrays) {
  Values elements;
  for (const Json& array : arrays) {
    if (array.is_array()) elements.insert(elements.end(), array.begin(), array.end());
  }
  return elements;
}

// `node` is what an array is where its name or its nulls show that it is linked.
std::optional<spec::Type> type_of(Values values, std::optional<Element> node = {}) {
  spec::Type type;
  for (; std::ranges::any_of(values, &Json::is_array); values = elements_of(values))
    ++type.dimensions;
  const auto any = [&](auto test) { return std::ranges::any_of(values, test); };
  if (any(&Json::is_null)) node = Element::kTreeNode;
  if (any(&Json::is_string)) {
    const bool has_word = any([](const Json& value) {
      return !value.is_string() || value.get<std::string>().size() != 1;
    });
    type.element =
        has_word || type.dimensions == 0 || values.size() < 4 ? Element::kString : Element::kChar;
  } else if (any(&Json::is_boolean)) {
    type.element = Element::kBool;
  } else if (any(&Json::is_number_float)) {
    type.element = Element::kDouble;
  } else if (node && type.dimensions > 0) {
    type = {*node, type.dimensions - 1};
  } else if (any([](const Json& value) {
               return value.is_number() && std::abs(value.get<double>()) > 2147483648.0;
             })) {
    type.element = Element::kLong;
  }
  return type.dimensions > 2 || any(&Json::is_object) ? std::nullopt : std::optional(type);
}

std::optional<Element> node_named(const std::string& name, const Page& page) {
  if (!has(R"((?i)node\.val|number of nodes)", page.constraints) &&
      !has(R"(^(?:root|head)\d?$)", name))
    return std::nullopt;
  if (has("(?i)^head|linked.list", name + " " + page.legend) && !has("(?i)root", name)) {
    return has(R"((?i)head|^l\d|list)", name) ? std::optional(Element::kListNode) : std::nullopt;
  }
  return has(R"((?i)root|^[pqt]\d?$)", name) ? std::optional(Element::kTreeNode) : std::nullopt;
}

// The statement declares each method, as in `void put(int key, int value)`.
std::optional<std::vector<spec::Parameter>> parameters_of(const std::string& method,
                                                          const Values& calls, const Page& page) {
  const auto declared = find(R"(\b)" + method + R"(\(([^()]*\w \w[^()]*)\))", page.legend);
  const std::vector<Match> names =
      find_all(R"((\w+)(?:\[\])*\s*(?:,|$))", declared ? (*declared)[1] : "");
  std::vector<spec::Parameter> parameters;
  for (std::size_t i = 0; i < calls.at(0).size(); ++i) {
    Values values;
    for (const Json& call : calls) {
      if (!call.is_array() || call.size() != calls[0].size()) return std::nullopt;
      values.push_back(call[i]);
    }
    const std::string name = i < names.size() ? names[i][1] : fmt::format("x{}", i + 1);
    const auto type = type_of(values, node_named(name, page));
    if (!type) return std::nullopt;
    parameters.push_back({*type, name});
  }
  return parameters;
}

std::optional<spec::Call> class_shown_by(const Values& names, const Values& arguments,
                                         const Values& results, const Page& page) {
  if (names.size() != arguments.size() || names.size() != results.size()) return std::nullopt;
  std::map<std::string, std::pair<Values, Values>> uses;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (!names[i].is_string() || !match_whole(R"(\w{1,60})", names[i].get<std::string>()))
      return std::nullopt;
    uses[names[i]].first.push_back(arguments[i]);
    if (!results[i].is_null()) uses[names[i]].second.push_back(results[i]);
  }
  spec::Call call{.name = names[0]};
  for (const auto& [name, use] : uses) {
    const auto parameters = parameters_of(name, use.first, page);
    if (!parameters) return std::nullopt;
    if (name == call.name) {
      call.parameters = *parameters;
    } else {
      call.methods.push_back(
          {name, *parameters, use.second.empty() ? std::nullopt : type_of(use.second)});
    }
  }
  return call.is_class() ? std::optional(call) : std::nullopt;
}

std::string function_name(const Page& page) {
  if (has("[\\xea-\\xed]", page.legend + page.constraints)) return "solution";
  std::string name;
  for (const Match& word : find_all("[A-Za-z]+", page.title)) {
    if (name.size() + word[0].size() > 30) break;
    name += name.empty() ? base::to_lower(word[0])
                         : static_cast<char>(word[0][0] & ~0x20) + word[0].substr(1);
  }
  return name.empty() ? "solve" : name;
}

class ArgumentSketcher {
 public:
  ArgumentSketcher(const spec::Call& call, const std::vector<Facts>& facts) : facts_(facts) {
    sketch_.call = call;
    for (const Facts& stated : facts) text_ += stated.sentence.text + "\n";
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

  [[nodiscard]] bool is_bounded_by_length(const std::string& name) const {
    bool is_bounded = false;
    for (const Facts& stated : facts_) {
      for (const Relation& relation : stated.relations) {
        const auto names = [&](const std::string& side) {
          return has(R"(\b)" + name + R"(\b)", side);
        };
        if (relation.sign == "==" && (names(relation.left) || names(relation.right))) return false;
        if (relation.left != name || constant_value(relation.right)) continue;
        is_bounded = is_bounded || std::ranges::count(sketch_.call->parameters,
                                                      replace(R"(\W.*)", "", relation.right),
                                                      &spec::Parameter::name) == 0;
      }
    }
    return is_bounded;
  }

  // Returns its name, which is the page's where that has one for it.
  std::string add_size(const std::string& symbol, const Values& values, Field::Kind kind) {
    const std::string own = replace(R"(\\\[\\\])", R"(\[\w\])", literal(symbol));
    auto alias = find(
        fmt::format(
            R"((?|(?<![-+*] )\b([a-z]\w?) ==? (?:len\([^()]*\) == )*len\({0}\)|len\({0}\) ==? (?:len\([^()]*\) == )*([a-z]\w?)\b(?! ?[-+*])|\b{0},? (?:\w+ )?of (?:length|size) ([a-z])\b(?! ?[-+*])))",
            own),
        text_);
    if (!alias)
      alias =
          find(symbol.ends_with(']') ? R"(\b[a-z] ?\* ?([a-z]) [a-z -]*\b)" +
                                           literal(symbol.substr(0, symbol.size() - 2)) + R"(\b)"
                                     : R"(\b([a-z]) ?\* ?[a-z] [a-z -]*\b)" + own + R"(\b)",
               text_);
    const bool is_taken = alias && (sketch_.field_named((*alias)[1]) ||
                                    std::ranges::count(sketch_.call->parameters, (*alias)[1],
                                                       &spec::Parameter::name) > 0);
    Field size{.name = alias && !is_taken
                           ? (*alias)[1]
                           : sketch_.free_name(replace(R"(\[\])", "_row", symbol) + "_size"),
               .kind = kind};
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
    if (alias && !is_taken) sketch_.symbols[(*alias)[1]] = {index};
    if (is_taken) sketch_.equal_sizes.emplace_back("len(" + symbol + ")", (*alias)[1]);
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
            R"(len\({0}\[\w\]\) (?:<|== ?[a-z])|[a-z] == len\({0}\[|\b[a-z] ?\* ?[a-z] [a-z -]*\b{0}\b)",
            name),
        text_);
    if (!listed && (is_sized || parameter.type.element > Element::kDouble)) return false;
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
      const bool is_ragged = level > 0 && (is_letters || spec::is_node(type.element) ||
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

std::optional<Sample> tidy_example(const Sample& written) {
  const auto arguments = arguments_of(written.input);
  const std::optional<Json> answer = value_of(written.answer);
  if (!arguments || !answer) return std::nullopt;
  std::vector<std::string> parts;
  for (const auto& [name, value] : *arguments)
    parts.push_back((name.empty() ? "" : name + " = ") + base::dump_json(value));
  return Sample{base::join(parts, arguments->front().first.empty() ? "\n" : ", ") + "\n",
                base::dump_json(*answer) + "\n"};
}

std::optional<spec::Call> call_shown_by(const Page& page) {
  constexpr std::size_t kMostParameters = 16;
  std::vector<Values> columns;
  std::vector<std::string> names;
  Values answers;
  for (const Sample& sample : page.samples) {
    const auto arguments = arguments_of(sample.input);
    if (!arguments || arguments->size() > kMostParameters ||
        (!columns.empty() && arguments->size() != columns.size()))
      return std::nullopt;
    columns.resize(arguments->size());
    for (std::size_t i = 0; i < columns.size(); ++i) {
      columns[i].push_back((*arguments)[i].second);
      if (names.size() == i) names.push_back((*arguments)[i].first);
    }
    if (const auto answer = value_of(sample.answer)) answers.push_back(*answer);
  }
  if (columns.empty() || answers.empty()) return std::nullopt;
  if (columns.size() == 2 && answers[0].is_array() && !answers[0].empty() &&
      answers[0][0].is_null()) {
    return class_shown_by(elements_of(columns[0]), elements_of(columns[1]), elements_of(answers),
                          page);
  }
  spec::Call call{.name = function_name(page)};
  std::optional<Element> node;
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const auto type = type_of(columns[i], node_named(names[i], page));
    if (!type || names[i].size() > 40) return std::nullopt;
    if (spec::is_node(type->element) &&
        has(R"((?i)return[^.]*\b(?:head|root|(?:linked|modified|sorted|merged) list|tree\.))",
            page.legend))
      node = type->element;
    call.parameters.push_back({*type, names[i].empty() ? fmt::format("x{}", i + 1) : names[i]});
  }
  const auto result = type_of(answers, node);
  if (!result) return std::nullopt;
  call.result = *result;
  return call;
}

Sketch sketch_arguments(const spec::Call& call, const std::vector<Sample>& samples,
                        const std::vector<Facts>& facts) {
  return ArgumentSketcher(call, facts).sketch(samples);
}

}  // namespace judge::statement
