// The harness for C: the declared parameters tell which site's convention a function follows.
#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/find.h"
#include "judge/harness/job.h"
#include "judge/harness/prelude.h"
#include "judge/harness/signature.h"

namespace judge::harness {
namespace {

// In the order of spec::Element: the ends of the names judge_get_* and judge_put_*.
constexpr std::array<std::string_view, 8> kAccessors = {
    "integer", "integer", "real", "bool", "char", "string", "list_node", "tree_node"};

std::string_view accessor(spec::Element element) {
  return kAccessors.at(static_cast<std::size_t>(element));
}

// The type of one element as the solution spells it: `const ll a[]` gives `ll`.
std::string element_type(const DeclaredParameter& declared, spec::Element element) {
  if (element > spec::Element::kChar) return type_name(Dialect::kC, {element, 0});
  std::string words;
  for (const Token& token : declared.type) {
    if (token.is_any("* [")) break;
    if (!token.is_any("const register")) words += fmt::format("{} ", token.text);
  }
  return words;
}

// The `5` of `int board[][5]`, whose rows lie side by side.
std::string fixed_width(const DeclaredParameter& declared) {
  const std::vector<Token>& type = declared.type;
  const bool has_width = type.size() > 4 && type.back() == "]" && type[type.size() - 3] == "[" &&
                         type[type.size() - 4].is_any("] )");
  return has_width ? std::string(type[type.size() - 2].text) : "";
}

class CallWriter {
 public:
  explicit CallWriter(const Job& job)
      : job_(job),
        declared_(job.function.parameters.value_or(std::vector<DeclaredParameter>())),
        positions_(c_positions(job.call)) {}

  std::string body() {
    for (std::size_t i = 0; i < job_.call.parameters.size(); ++i) get_argument(i);
    if (job_.call.in_place) {
      text_ += fmt::format("  {};\n", call());
      put(fmt::format("judge_{}", job_.judged()));
    } else {
      call_for_result();
    }
    return text_;
  }

  [[nodiscard]] bool returns_bare_pointer() const {
    return !job_.call.in_place && job_.call.result.dimensions > 0 &&
           declared_.size() == positions_.back();
  }

 private:
  [[nodiscard]] std::string call() const {
    return fmt::format("{}({})", job_.name(), base::join(passed_, ", "));
  }

  void get_argument(std::size_t index) {
    const spec::Type type = job_.call.parameters[index].type;
    const DeclaredParameter& declared = declared_[positions_[index]];
    const std::string name = fmt::format("judge_{}", index);
    const std::string get = fmt::format("judge_get_{}()", accessor(type.element));
    if (type.dimensions == 0) {
      text_ += fmt::format("  __auto_type {} = {};\n", name, get);
      passed_.push_back(name);
      return;
    }
    const std::string item = element_type(declared, type.element);
    const std::string width = type.dimensions == 2 ? fixed_width(declared) : "";
    if (type.dimensions == 1) {
      text_ += fmt::format("  JUDGE_GET_ARRAY({}, {}, {});\n", name, item, get);
    } else if (width.empty()) {
      text_ += fmt::format("  JUDGE_GET_ROWS({}, {}, {});\n", name, item, get);
    } else {
      text_ += fmt::format("  JUDGE_GET_BLOCK({}, {}, {}, {});\n", name, item, get, width);
    }
    // Through void*, because `const` inside a pointer is not added silently.
    passed_.push_back("(void*)" + name);
    passed_.push_back(name + "_size");
    if (type.dimensions == 1) return;
    const std::vector<Token>& columns = declared_[positions_[index] + 2].type;
    const bool each_row =
        std::ranges::any_of(columns, [](const Token& t) { return t.is_any("* ["); });
    passed_.push_back(each_row ? name + "_sizes" : fmt::format("{0}_size ? *{0}_sizes : 0", name));
  }

  void call_for_result() {
    const int dimensions = job_.call.result.dimensions;
    if (dimensions > 0) text_ += "  int judge_result_size = 0;\n";
    if (dimensions > 1) text_ += "  int* judge_result_sizes = 0;\n";
    if (returns_bare_pointer()) {
      text_ += fmt::format("  judge_get_expected_sizes(&judge_result_size, {});\n",
                           dimensions > 1 ? "&judge_result_sizes" : "0");
    } else {
      if (dimensions > 0) passed_.emplace_back("&judge_result_size");
      if (dimensions > 1) passed_.emplace_back("&judge_result_sizes");
    }
    text_ += fmt::format("  __auto_type judge_result = {};\n", call());
    put("judge_result");
  }

  void put(const std::string& name) {
    constexpr std::array<std::string_view, 3> kForms = {
        "  judge_put_{1}({0});\n", "  JUDGE_PUT_ARRAY({0}, {0}_size, judge_put_{1});\n",
        "  JUDGE_PUT_ROWS({0}, judge_put_{1});\n"};
    const spec::Type type = job_.call.result;
    text_ += fmt::format(fmt::runtime(kForms.at(type.dimensions)), name, accessor(type.element));
  }

  const Job& job_;
  std::vector<DeclaredParameter> declared_;
  std::vector<std::size_t> positions_;
  std::vector<std::string> passed_;
  std::string text_;
};

}  // namespace

Wrapped wrap_c(const Job& job) {
  CallWriter writer(job);
  std::string nodes;
  if (job.source.mentions("ListNode")) nodes += "#define JUDGE_LISTS\n";
  if (job.source.mentions("TreeNode")) nodes += "#define JUDGE_TREES\n";
  const std::string program = fmt::format(
      "#include \"judge_wire.h\"\n{}{}{}#include \"judge_arrays.h\"\n"
      "static void judge_call(void) {{\n{}}}\n"
      "signed main(void) {{ judge_serve(judge_call); return 0; }}\n",
      takes_all_headers(job.source) ? "#include \"judge_headers.h\"\n" : "", include_solution(job),
      nodes, writer.body());
  Wrapped wrapped{.files = {job.solution,
                            {"judge_main.c", program},
                            runtime_file("judge_wire.h"),
                            runtime_file("judge_headers.h"),
                            runtime_file("judge_arrays.h"),
                            runtime_file("judge_nodes.h")},
                  .compiled = {"judge_main.c"}};
  if (writer.returns_bare_pointer()) {
    wrapped.notes.emplace_back("the returned pointer has no length, so the expected one is used");
  }
  return wrapped;
}

}  // namespace judge::harness
