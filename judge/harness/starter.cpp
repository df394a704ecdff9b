// The empty solution that a site shows for a call.
#include <array>
#include <string_view>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/harness.h"
#include "judge/harness/signature.h"

namespace judge::harness {
namespace {

// `@` stands for the signature.
struct Frame {
  std::string_view leetcode;
  std::string_view programmers;  // Empty if it is the same.
};

// In the order of Dialect.
constexpr std::array<Frame, 9> kFrames = {{
    {"@ {\n\n}\n", "#include <stdbool.h>\n#include <stdio.h>\n#include <stdlib.h>\n\n@ {\n\n}\n"},
    {"class Solution {\npublic:\n    @ {\n\n    }\n};\n",
     "#include <string>\n#include <vector>\n\nusing namespace std;\n\n@ {\n\n}\n"},
    {"class Solution {\n    @ {\n\n    }\n}\n", ""},
    {"class Solution {\n    @ {\n\n    }\n}\n", ""},
    {"public class Solution {\n    @ {\n\n    }\n}\n",
     "using System;\n\npublic class Solution {\n    @ {\n\n    }\n}\n"},
    {"class Solution:\n    @:\n        pass\n", "@:\n    pass\n"},
    {"@ {\n\n};\n", "@ {\n\n}\n"},
    {"@ {\n\n}\n", ""},
    {"impl Solution {\n    @ {\n\n    }\n}\n", ""},
}};

std::string node_comments(Dialect dialect, const spec::Call& call) {
  const std::string_view mark = dialect == Dialect::kPython ? "#" : "//";
  const bool go = dialect == Dialect::kGo;
  std::string text;
  if (uses_element(call, spec::Element::kListNode)) {
    text += fmt::format("{} ListNode is supplied, with the fields {}.\n", mark,
                        go ? "Val and Next" : "val and next");
  }
  if (uses_element(call, spec::Element::kTreeNode)) {
    text += fmt::format("{} TreeNode is supplied, with the fields {}.\n", mark,
                        go ? "Val, Left and Right" : "val, left and right");
    if (dialect == Dialect::kRust) text += "use std::cell::RefCell;\nuse std::rc::Rc;\n\n";
  }
  return text;
}

std::string jsdoc(const spec::Call& call) {
  std::string text = "/**\n";
  for (const spec::Parameter& parameter : call.parameters) {
    text += fmt::format(" * @param {{{}}} {}\n", type_name(Dialect::kJavascript, parameter.type),
                        parameter.name);
  }
  return fmt::format("{} * @return {{{}}}\n */\n", text,
                     call.in_place ? "void" : type_name(Dialect::kJavascript, call.result));
}

}  // namespace

std::string starter(std::string_view dialect_name, const spec::Call& call) {
  const Dialect dialect = dialect_named(dialect_name);
  const Frame& frames = kFrames.at(static_cast<std::size_t>(dialect));
  const bool own_frame = is_programmers(call) && !frames.programmers.empty();
  std::string text = node_comments(dialect, call);
  if (dialect == Dialect::kJavascript && !is_programmers(call)) text += jsdoc(call);
  return text + base::replace_all(own_frame ? frames.programmers : frames.leetcode, "@",
                                  signature(dialect, call));
}

}  // namespace judge::harness
