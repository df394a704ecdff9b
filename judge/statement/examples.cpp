#include "judge/statement/examples.h"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "judge/base/error.h"
#include "judge/base/json.h"
#include "judge/base/text.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

using base::Json;
using spec::Element;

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
  const auto declared = find(R"(\b)" + method + R"(\(([^()]*[A-Za-z]\w*)\))", page.legend);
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

}  // namespace

std::optional<Arguments> arguments_of(const std::string& input) {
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
  Arguments arguments;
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

}  // namespace judge::statement
