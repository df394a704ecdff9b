#include "judge/spec/analysis/model.h"

#include <utility>

namespace judge::spec {

Model::Model(Syntax syntax)
    : Syntax(std::move(syntax)),
      field_facts(fields.size()),
      block_facts(block_count()),
      total_facts(totals.size()) {
  link_names(*this);
  find_constraints(*this);
  find_sizes(*this);
  if (call) {
    bind_call(*this);
  } else {
    check_readable_as_text(*this);
  }
}

std::vector<Id> Model::fields_behind(const Expr& expr) const {
  Expr all = expr;
  for (const Id id : totals_in(expr)) {
    all = std::move(all) + totals[id].term + total_facts[id].levels.back().terms;
    if (const Expr* match = totals[id].number()) all = std::move(all) + *match;
  }
  return names_in(all);
}

void Model::require_generable() const {
  if (undescribed) fail(undescribed->at, undescribed->message);
}

Expr element_count(const Field& field) {
  if (field.dimensions.empty()) return constant(1);
  return field.dimensions.size() == 1 ? field.dimensions[0]
                                      : field.dimensions[0] * field.dimensions[1];
}

}  // namespace judge::spec
