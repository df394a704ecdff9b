// Checks that a spec without a `call` can be read from lines of text.
#include <algorithm>

#include <fmt/core.h>

#include "judge/spec/analysis/model.h"

namespace judge::spec {
namespace {

// The length of `a[1..9]` is read off its line: its word, or all that the items after it leave.
void check_counted_array(Model& model, const Form& form, const Field& counter) {
  const auto array_at = std::ranges::find(form.items, Item(counter.id)) + 1;
  const Field& array = model.fields[std::get<Id>(*array_at)];
  if (array.dimensions.size() != 1)
    model.fail(counter.at, "the text must give a grid's lengths; name them, as in g[h][w]");
  const auto is_one_token = [&](const Item& item) {
    const Id* id = std::get_if<Id>(&item);
    if (id == nullptr) return true;
    const Field& field = model.fields[*id];
    return field.dimensions.empty() && field.role == Field::Role::kValue &&
           !field.may_hold_space() && (!field.is_word() || field.pattern().shortest > 0);
  };
  const bool is_one_word = array.is_letter() && model.of(counter).bounds.low > 0;
  if (!is_one_word && !std::all_of(array_at + 1, form.items.end(), is_one_token)) {
    model.fail(counter.at, fmt::format("nothing shows where '{}' ends; put only single values "
                                       "after it on its line",
                                       array.name));
  }
  model.field_facts[counter.id].tokens_after = is_one_word ? 0 : form.items.end() - array_at - 1;
}

void check_form(Model& model, const Form& form) {
  for (const Id id : form.fields) {
    const Field& field = model.fields[id];
    if (field.role == Field::Role::kCounter) check_counted_array(model, form, field);
    if (field.dimensions.size() == 2 && form.items.size() > 1)
      model.fail(field.at, "a grid needs lines of its own; put ';' around it");
    const bool ends_line =
        form.items.back() == Item(id) && (!field.is_word() || field.dimensions.empty());
    model.field_facts[id].has_spaces = field.may_hold_space();
    if (field.may_hold_space() && !ends_line) {
      model.fail(field.at,
                 fmt::format("'{}' may hold a space, so it takes the rest of its line; put it "
                             "last, and make a repeat of several",
                             field.name));
    }
    if (field.is_word() && field.pattern().shortest == 0 && !ends_line) {
      model.fail(field.at,
                 "only the last word of a line may be empty; make this pattern match at "
                 "least one character");
    }
  }
}

}  // namespace

void check_readable_as_text(Model& model) {
  for (Id block = 0; block < model.block_count(); ++block) {
    for (const Part& part : model.block(block).parts) {
      const Line* line = std::get_if<Line>(&part);
      if (line == nullptr) continue;
      for (const Form& form : line->forms) check_form(model, form);
    }
  }
  for (const Repeat& repeat : model.repeats) {
    if (!repeat.counter || !repeat.is_counted()) continue;
    model.fail(
        repeat.at,
        "nothing marks the end of this repeat; add 'until eof' or 'until \"0\"' after its '}'");
  }
}

}  // namespace judge::spec
