// Ties a spec's values to the parameters of its `call`, or checks that they can be read as text.
#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>

#include <fmt/core.h>

#include "judge/spec/expression.h"
#include "judge/spec/syntax.h"

namespace judge::spec {
namespace {

// Whether values of `field`, nested `dimensions` deep, can be passed as `type`.
bool fits_type(const Field& field, int dimensions, Type type) {
  if (type.element == Element::kListNode) type = {Element::kInt, type.dimensions + 1};
  if (field.kind == Kind::kCharacter && type.element == Element::kString) {
    return type.dimensions == dimensions - (field.dimensions.empty() ? 0 : 1);
  }
  if (type.dimensions != dimensions) return false;
  if (field.kind == Kind::kWord) return type.element == Element::kString;
  if (field.kind == Kind::kCharacter) return type.element == Element::kChar;
  if (type.element == Element::kBool)
    return field.decimals == 0 && field.bounds.low >= 0 && field.bounds.high <= 1;
  return type.element == Element::kDouble ||
         (field.decimals == 0 && type.element <= Element::kLong);
}

class Binder {
 public:
  Binder(Syntax& syntax, const Call& call) : syntax_(syntax), call_(call) {}

  void run() {
    for (std::size_t index = 0; index < call_.parameters.size(); ++index) {
      if (!bind_parameter(index) && !syntax_.undescribed) syntax_.undescribed = index;
    }
    bind_result();
    for (const Id root : {kInputBlock, kOutputBlock}) {
      for (const Part& part : syntax_.blocks[root].parts) check_part(part);
      for (const Id id : syntax_.blocks[root].fields) {
        if (!syntax_.fields[id].argument) find_measure(syntax_.fields[id]);
      }
    }
  }

 private:
  bool bind_parameter(std::size_t index) {
    const Parameter& parameter = call_.parameters[index];
    for (const Id id : syntax_.blocks[kInputBlock].fields) {
      if (syntax_.fields[id].name != parameter.name) continue;
      bind(syntax_.fields[id], index, parameter.type, syntax_.parameters_at[index]);
      return true;
    }
    for (Block& block : syntax_.blocks) {
      if (block.parent != kInputBlock || block.name != parameter.name) continue;
      bind(block, index, parameter.type, syntax_.parameters_at[index]);
      return true;
    }
    return false;
  }

  // The last thing that `output` describes is the result.
  void bind_result() {
    const Block& output = syntax_.blocks[kOutputBlock];
    if (output.parts.empty()) return;
    if (const Id body = output.parts.back().body; body != kNone) {
      bind(syntax_.blocks[body], 0, call_.result, output.at);
    } else if (!output.fields.empty()) {
      bind(syntax_.fields[output.fields.back()], 0, call_.result, output.at);
    }
  }

  void bind(Field& field, std::size_t index, Type type, Offset at) {
    check_type(field, static_cast<int>(field.dimensions.size()), type, at);
    field.argument = index;
  }

  void bind(Block& block, std::size_t index, Type type, Offset at) {
    const bool flat = block.fields.size() == 1 && type.dimensions < 2;
    if (block.parts.size() != 1 || block.parts[0].body != kNone ||
        block.end != Block::End::kCounted) {
      syntax_.fail(block.at,
                   "a repeat passed to a call is one line of single values, with no 'until'");
    }
    check_part(block.parts[0]);
    for (const Id id : block.fields) {
      const Field& field = syntax_.fields[id];
      if (!field.dimensions.empty()) {
        syntax_.fail(field.at,
                     "ragged arrays cannot be described; leave this one out, or use a grid");
      }
      check_type(field, flat ? 1 : 2, type, at);
    }
    block.argument = index;
  }

  void check_type(const Field& field, int dimensions, Type type, Offset at) const {
    if (!fits_type(field, dimensions, type)) {
      syntax_.fail(at, fmt::format("'{}', as the spec describes it, does not fit the type {}",
                                   field.name, to_string(type)));
    }
    using Limits = std::numeric_limits<std::int32_t>;
    const bool narrow = type.element == Element::kInt || type.element == Element::kListNode;
    if (narrow && syntax_.in_input(field) &&
        (field.bounds.low < Limits::min() || field.bounds.high > Limits::max())) {
      syntax_.fail(at, fmt::format("the range of '{}' overflows int; pass it as long", field.name));
    }
  }

  void check_part(const Part& part) const {
    if (part.body != kNone && !syntax_.blocks[part.body].argument) {
      syntax_.fail(part.at,
                   "name these rows after a parameter of the call, as in 'repeat m as edges'");
    }
    for (const Form& form : part.forms) {
      if (std::ranges::find(form.items, kNone, &Item::field) != form.items.end()) {
        syntax_.fail(part.at, "quoted words and alternatives cannot be passed to a call");
      }
    }
  }

  void find_measure(Field& field) {
    const auto consider = [&](std::optional<std::size_t> argument, std::size_t axis,
                              const Expr& length) {
      if (argument && !field.measure && mentions(length, field.id) &&
          names_in(length).back() == field.id) {
        field.measure = Measure{*argument, axis, length};
      }
    };
    for (const Id id : syntax_.blocks[field.block].fields) {
      const Field& array = syntax_.fields[id];
      for (std::size_t axis = 0; axis < array.dimensions.size(); ++axis) {
        consider(array.argument, axis, array.dimensions[axis]);
      }
    }
    for (const Block& block : syntax_.blocks) {
      if (block.parent == field.block) consider(block.argument, 0, block.count);
    }
    if (field.measure) return;
    if (field.is_size && field.is_scalar()) {
      // Blame the array that is not passed, rather than its length.
      for (const Id id : syntax_.blocks[field.block].fields) {
        const Field& array = syntax_.fields[id];
        if (!array.argument && !array.dimensions.empty()) refuse_unpassed(array);
      }
    }
    refuse_unpassed(field);
  }

  [[noreturn]] void refuse_unpassed(const Field& field) const {
    syntax_.fail(field.at, fmt::format("'{}' is neither passed in {} nor the length of an array "
                                       "that is; use the same names in both",
                                       field.name, to_string(call_)));
  }

  Syntax& syntax_;
  const Call& call_;
};

void check_readable_as_text(const Syntax& syntax) {
  for (const Field& field : syntax.fields) {
    if (field.alphabet.find(' ') != std::string::npos || field.pattern.characters()[' ']) {
      syntax.fail(field.at,
                  fmt::format("'{}' is one token, so it cannot hold a space; use an array of words",
                              field.name));
    }
  }
  for (const Block& block : syntax.blocks) {
    if (block.count_field != kNone && block.end == Block::End::kCounted) {
      syntax.fail(
          block.at,
          "nothing marks the end of this repeat; add 'until eof' or 'until \"0\"' after its '}'");
    }
    for (const Part& part : block.parts) {
      for (const Form& form : part.forms) {
        for (const Item& item : form.items) {
          if (item.field == kNone) continue;
          const Field& field = syntax.fields[item.field];
          const bool may_be_empty = field.kind == Kind::kWord && field.pattern.shortest == 0;
          if (may_be_empty && (!field.dimensions.empty() || &item != &form.items.back())) {
            syntax.fail(field.at,
                        "only the last word of a line may be empty; make this pattern match at "
                        "least one character");
          }
        }
      }
    }
  }
}

}  // namespace

void bind_call(Syntax& syntax) {
  if (syntax.call) {
    Binder(syntax, *syntax.call).run();
  } else {
    check_readable_as_text(syntax);
  }
}

}  // namespace judge::spec
