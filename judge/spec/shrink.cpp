#include "judge/spec/shrink.h"

#include <algorithm>
#include <memory>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include "judge/base/error.h"
#include "judge/spec/walk/record/cut.h"
#include "judge/spec/walk/text/reader.h"
#include "judge/spec/walk/text/writer.h"

namespace judge::spec {
namespace {

// Cheap, coarse edits come first. An effort is the most pieces that anything is split into.
constexpr Int kLowestEffort = 4;
constexpr Int kHighestEffort = 256;
constexpr Int kValuesTriedInTurn = 10;

class Shrinker {
 public:
  using Edit = std::function<void(Node&)>;
  using Values = std::vector<Node*>;

  Shrinker(const Model& model, const std::function<bool(const std::string&)>& still_fails,
           const ShrinkBudget& budget)
      : model_(model), still_fails_(still_fails), budget_(budget) {}

  Shrunk run(std::string_view input) {
    result_.input = input;
    State state(model_);
    Recorder recorder(state);
    if (model_.undescribed || !read(state, {input, kInputBlock, false, {&recorder}}).valid())
      return result_;
    best_ = std::move(recorder.root);
    weight_ = recorder.weight;
    for (effort_ = kLowestEffort; effort_ <= kHighestEffort && !out_of_budget();) {
      const Weight before = weight_;
      round();
      effort_ = weight_.first < before.first ? kLowestEffort
                : weight_ == before          ? 8 * effort_
                                             : effort_;
    }
    result_.minimal = !stopped_;
    return std::move(result_);
  }

 private:
  void round() {
    for (const Field& field : model_.fields) {
      if (!can_cut(model_, field)) continue;
      for (std::size_t index = 0;
           std::cmp_less(index, effort_) && index < rows(best_, field).size(); ++index)
        shrink_size(field, index);
    }
    // Values are left until the sizes have settled, since smaller values can pin the sizes.
    if (effort_ == kLowestEffort && weight_.first > kLowestEffort) return;
    for (const Field& field : model_.fields) {
      if (!can_cut(model_, field) && model_.in_input(field) && field.role <= Field::Role::kCounter)
        shrink_field(field);
    }
    shrink_together();
  }

  bool out_of_budget() {
    stopped_ = stopped_ || result_.calls >= budget_.max_calls || budget_.stop.stop_requested();
    return stopped_;
  }

  // Keeps the edit if it gives a valid, lighter input that still fails.
  bool attempt(const Edit& edit) {
    if (out_of_budget()) return false;
    Node edited = best_;
    edit(edited);
    State state(model_);
    Replayer replayer(state, edited);
    Recorder recorder(state);
    const std::unique_ptr<Writer> writer = writer_for(state);
    try {
      if (!Walker(state, replayer, {&recorder, writer.get()}).walk() || recorder.weight >= weight_)
        return false;
    } catch (const base::UserError&) {
      return false;  // Smaller values can make a bound divide by zero.
    }
    std::string text;
    writer->finish(text);
    if (!tried_.insert(std::hash<std::string>()(text))) return false;
    ++result_.calls;
    if (!still_fails_(text)) return false;
    best_ = std::move(recorder.root);
    weight_ = recorder.weight;
    result_.input = std::move(text);
    return true;
  }

  // Finds the least number from `low`, and below `high`, for which `works` is true.
  void lower(Wide low, Wide high, const std::function<bool(Wide)>& works) {
    for (const Wide first = low;
         low < high && low < first + std::min<Wide>(effort_ / 8, kValuesTriedInTurn) + 1; ++low) {
      if (works(low)) return;
    }
    // Most numbers are as low as they can be already, and two steps down show it.
    if (low >= high || (!works(high - 1) && (low == high - 1 || !works(high - 2)) &&
                        !works(low + (high - low) / 2)))
      return;
    while (low < high && !stopped_) {
      const Wide middle = low + (high - low) / 2;
      if (works(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
  }

  // Offers runs of indices, from all of them down to single ones. If a run is taken away, the one
  // that moves into its place is offered next.
  void for_each_run(const std::function<Int()>& count, const std::function<bool(Range)>& take) {
    for (Int length = count(); length > 0 && count() / length <= effort_;
         length = length == 1 ? 0 : (length + 1) / 2) {
      for (Int start = 0; start < count() && !stopped_;) {
        const Int before = count();
        if (!take({start, Range{start, before - 1}.clamp(Wide{start} + length - 1)}) ||
            count() == before)
          start += std::min(length, before - start);
      }
    }
  }

  Values rows(Node& root, const Field& field) const {
    return rows_under(model_, root, kInputBlock, field.block);
  }
  Values values(Node& root, const Field& field) const {
    return values_under(model_, root, kInputBlock, field);
  }

  void shrink_size(const Field& field, std::size_t index) {
    const auto size = [&] {
      const Values all = rows(best_, field);
      return index < all.size() ? all[index]->items[model_.of(field).slot].number : 0;
    };
    const Int least = std::max<Int>(model_.of(field).bounds.low, 0);
    for (const Mending mending : mendings_for(model_, field)) {
      const auto drop = [&](Range indices) {
        return !indices.empty() && size() - indices.width() >= least && attempt([&](Node& root) {
          cut(model_, field, *rows(root, field)[index], indices, mending);
        });
      };
      for (Int kept = std::max<Int>(least, 1); budget_.failures_are_slow && kept < size();
           kept *= 2) {
        drop({kept, size() - 1});
      }
      lower(least, size(), [&](Wide kept) {
        return kept >= size() || drop({static_cast<Int>(kept), size() - 1});
      });
      // An input that stays large fails for its size, so looking for a few culprits is futile.
      if (size() <= kHighestEffort || (mending == Mending::kRenumber && effort_ < kHighestEffort))
        for_each_run(size, drop);
    }
  }

  void shrink_field(const Field& field) {
    const Node simplest = field.is_word() ? word_node(field.pattern().simplest())
                                          : Node{model_.of(field).bounds.clamp(0)};
    const Int count = std::ssize(values(best_, field));
    if (count > kHighestEffort && effort_ == kHighestEffort) return;
    for_each_run([&] { return std::ssize(values(best_, field)); },
                 [&](Range run) {
                   return attempt([&](Node& root) {
                     const Values all = values(root, field);
                     for (Int index = run.low; index <= run.high; ++index) {
                       Node& node = *all[static_cast<std::size_t>(index)];
                       node.number = simplest.number;
                       if (field.is_word()) node.items = simplest.items;
                     }
                   });
                 });
    for (std::size_t index = 0; count <= effort_ && index < values(best_, field).size(); ++index) {
      if (field.is_word()) {
        shrink_word(field, index);
      } else {
        shrink_numbers([&](Node& root) { return pick(values(root, field), index); },
                       model_.of(field).bounds.clamp(0));
      }
    }
  }

  static Values pick(const Values& all, std::size_t index) {
    return index < all.size() ? Values{all[index]} : Values{};
  }

  // Moves the chosen numbers towards `target`, all by the same amount.
  void shrink_numbers(const std::function<Values(Node&)>& chosen, Int target) {
    std::vector<Int> start;
    for (const Node* node : chosen(best_)) start.push_back(node->number);
    if (start.empty()) return;
    const auto move_to = [&](const std::function<Wide(Int)>& moved) {
      return attempt([&](Node& root) {
        const Values nodes = chosen(root);
        for (std::size_t index = 0; index < std::min(nodes.size(), start.size()); ++index)
          nodes[index]->number = kAnyInt.clamp(moved(start[index]));
      });
    };
    const Wide nearest = magnitude(*std::ranges::min_element(start, {}, magnitude));
    if (start[0] < 0 && target == 0 && move_to(magnitude)) return;
    Wide reached = nearest;
    lower(magnitude(target), nearest, [&](Wide distance) {
      if (distance >= reached) return true;
      if (!move_to([&](Int number) {
            return number + (number < 0 ? nearest - distance : distance - nearest);
          }))
        return false;
      reached = distance;
      return true;
    });
  }

  void shrink_word(const Field& field, std::size_t index) {
    const auto word = [&] { return word_of(*values(best_, field)[index]); };
    const auto replace = [&](const std::string& other) {
      return field.pattern().matches(other) &&
             attempt([&](Node& root) { *values(root, field)[index] = word_node(other); });
    };
    const auto length = [&] { return std::ssize(word()); };
    const auto drop = [&](Range run) {
      return replace(
          word().erase(static_cast<std::size_t>(run.low), static_cast<std::size_t>(run.width())));
    };
    lower(field.pattern().shortest, length(), [&](Wide kept) {
      return kept >= length() || drop({static_cast<Int>(kept), length() - 1});
    });
    for_each_run(length, drop);
    const std::bitset<256> letters = field.pattern().characters();
    for_each_run(length, [&](Range run) {
      std::string other = word();
      const char old = other[static_cast<std::size_t>(run.low)];
      Int tries = run.width() == 1 ? kValuesTriedInTurn : 1;
      for (char letter = ' '; letter <= old && tries > 0; ++letter) {
        if (!letters[static_cast<unsigned char>(letter)]) continue;
        std::fill(other.begin() + run.low, other.begin() + run.high + 1, letter);
        if (replace(other)) return true;
        if (run.width() > 1 || field.pattern().matches(other)) --tries;
      }
      return false;
    });
  }

  Values plain_numbers(Node& root) const {
    Values all;
    for (const Field& field : model_.fields) {
      if (model_.of(field).is_size || !field.is_number() || field.role != Field::Role::kValue ||
          model_.is_edge_end(field))
        continue;
      const Values more = values(root, field);
      all.insert(all.end(), more.begin(), more.end());
    }
    return all;
  }

  // A fault may need values that are equal, near each other or in some order, and then they can
  // only move together.
  void shrink_together() {
    std::set<Wide> levels;
    for (const Node* node : plain_numbers(best_)) levels.insert(magnitude(node->number));
    if (std::ssize(levels) > effort_) return;
    for (const Wide level : levels) {
      for (const Wide highest : {kHuge, level}) {
        std::vector<std::size_t> indices;
        const Values now = plain_numbers(best_);
        for (std::size_t index = 0; index < now.size(); ++index) {
          if (Interval{level, highest}.contains(magnitude(now[index]->number)))
            indices.push_back(index);
        }
        if (indices.size() < 2) continue;
        shrink_numbers(
            [&](Node& root) {
              const Values all = plain_numbers(root);
              Values some;
              for (const std::size_t index : indices) {
                if (index < all.size()) some.push_back(all[index]);
              }
              return some;
            },
            0);
      }
    }
  }

  const Model& model_;
  const std::function<bool(const std::string&)>& still_fails_;
  const ShrinkBudget& budget_;
  Node best_;
  Weight weight_;
  Shrunk result_;
  KeySet tried_;
  Int effort_ = kLowestEffort;
  bool stopped_ = false;
};

}  // namespace

Shrunk shrink(const Spec& spec, std::string_view input,
              const std::function<bool(const std::string&)>& still_fails,
              const ShrinkBudget& budget) {
  return Shrinker(spec.model(), still_fails, budget).run(input);
}

}  // namespace judge::spec
