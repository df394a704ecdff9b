#include "judge/dialect/cpp/lambdas.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <fmt/format.h>

namespace judge::dialect {
namespace {

// g++ takes `auto f = [&](this auto&& f, int n) { ... f(n - 1) ... }` from version 14. For older
// ones, macros make it a lambda that is passed itself: `f(f, n - 1)`.
void pass_lambdas_themselves(const Outline& source, Edits& edits) {
  struct Bracket {
    std::size_t open = 0;
    std::vector<std::string_view> lambdas;  // The names that they have up to its end.
    std::string_view self;                  // The name that one will have in the body to come.
  };
  std::vector<Bracket> around(1);
  std::map<std::string_view, int> known;
  const auto declare = [&](std::string_view name) {
    around.back().lambdas.push_back(name);
    ++known[name];
  };
  std::size_t last_closed = 0;
  for (std::size_t i = 0; i < source.size(); ++i) {
    const Token& token = source[i];
    if (token == "(" && source[i - 1] == "]" && source[i + 1] == "this" &&
        source[i + 2].is_any("auto const")) {
      std::size_t self = i + 2;
      while (source[self + 1].is_any("auto const &")) ++self;
      around.back().self = source[self + 1].text;
      if (source[last_closed - 1] == "=") declare(source[last_closed - 2].text);
      edits.replace(source[i + 1].text, "JUDGE_THIS");
    } else if (token == "(" && known[source[i - 1].text] > 0 && !source[i - 2].is_any(". -> ::")) {
      edits.insert_after(token, fmt::format("JUDGE_SELF({}{}) ", source[i - 1].text,
                                            source[i + 1] == ")" ? "" : ","));
    }
    if (token.is_any("( [ {")) {
      const std::string_view self = token == "{" ? std::exchange(around.back().self, {}) : "";
      around.push_back({i});
      if (!self.empty()) declare(self);
    } else if (token.is_any(") ] }") && around.size() > 1) {
      for (const std::string_view name : around.back().lambdas) --known[name];
      last_closed = around.back().open;
      around.pop_back();
    }
  }
}

// g++ cannot capture `int f[n][m]`, nor `int a[n]` in a generic lambda. It can capture the address
// and the lengths, from which the lambda declares the same array again.
class ArrayLender {
 public:
  explicit ArrayLender(const Outline& source)
      : source_(source), closers_(source.size() + 1, source.size()) {
    std::vector<std::size_t> open;
    for (std::size_t i = 0; i < source.size(); ++i) {
      if (source[i].is_any("( [ {")) open.push_back(i);
      if (!source[i].is_any(") ] }") || open.empty()) continue;
      closers_[open.back()] = i;
      open.pop_back();
    }
    find_lambdas_and_arrays();
  }

  void lend(Edits& edits) const {
    std::map<std::size_t, std::string> borrowed;  // By body.
    for (const Array& array : arrays_) {
      const std::vector<std::size_t> bodies = borrowers(array);
      if (bodies.empty()) continue;
      const std::string_view name = source_[array.name].text;
      std::string element(name);
      std::string loan;
      std::string lengths;
      for (std::size_t axis = 0; axis < array.rank; ++axis, element += "[0]") {
        loan += fmt::format(" JUDGE_LENGTH({}, {}, {})", name, axis, element);
        lengths += fmt::format("[judge_{}_{}]", axis, name);
      }
      edits.insert_after(source_[array.semicolon],
                         fmt::format("{} JUDGE_LEND({}, {})", loan, name, element));
      for (const std::size_t body : bodies)
        borrowed[body] += fmt::format(" JUDGE_BORROW({}, {})", name, lengths);
    }
    for (const auto& [body, text] : borrowed) edits.insert_after(source_[body], text);
  }

 private:
  // These keep the time linear.
  static constexpr std::size_t kMostOfEach = 64;
  static constexpr std::size_t kLongestType = 64;  // In tokens.

  struct Lambda {
    std::size_t start = 0;
    std::size_t body = 0;
  };
  struct Array {
    std::size_t name = 0;
    std::size_t rank = 0;
    std::size_t semicolon = 0;
    std::size_t scope_end = 0;
    bool has_named_length = false;
    bool has_named_width = false;  // In any dimension but the first.
  };

  // The index of the first of `signs` from `i` that is in no bracket.
  [[nodiscard]] std::size_t next_of(std::size_t i, std::string_view signs) const {
    while (i < source_.size() && !source_[i].is_any(signs))
      i = source_[i].is_any("( [ {") ? closers_[i] + 1 : i + 1;
    return std::min(i, source_.size());
  }

  // If a declaration starts at `i`, the index of its first name; else 0.
  [[nodiscard]] std::size_t first_declared(std::size_t i) const {
    if (!source_[i].is_word() || source_[i].is_any("return else do case goto delete throw"))
      return 0;
    const std::size_t end = i + kLongestType;
    for (int depth = 0; ++i < end && !source_[i].is_any("; { } =");) {
      depth += (source_[i] == "<" ? 1 : 0) - (source_[i] == ">" ? 1 : 0);
      if (depth < 0) break;  // As in `cin >> f[i][j]`.
      if (depth > 0 || source_[i].is_any(":: > * &")) continue;
      if (!source_[i].is_word()) break;
      if (source_[i - 1] != "::" && source_[i + 1].is_any("[ ( { , ; =")) return i;
    }
    return 0;
  }

  // In a list of values, `a * f[i]` is a product and declares nothing.
  [[nodiscard]] bool starts_list(std::size_t brace) const {
    return !source_[closers_[brace] - 1].is_any("; }");
  }

  void find_lambdas_and_arrays() {
    std::set<std::size_t> member_lists;
    for (const Scope& scope : source_.scopes()) member_lists.insert(scope.open);
    struct Block {
      std::size_t open = 0;
      bool has_statements = false;
      std::size_t first_name = 0;  // If the current statement is a declaration.
      bool is_automatic = false;   // Only then can a size vary.
      bool is_in_value = false;
    };
    std::vector<Block> around(1);
    for (std::size_t i = 0; i < source_.size(); ++i) {
      const Token& token = source_[i];
      Block& inner = around.back();
      if (inner.has_statements && source_[i - 1].is_any("; { }") && token != ",") {
        inner.first_name = first_declared(i);
        inner.is_automatic = !token.is_any("const constexpr static extern typedef");
      }
      if (token.is_any("= , ;")) inner.is_in_value = token == "=";
      if (inner.first_name > 0 && i >= inner.first_name && !inner.is_in_value && token.is_word()) {
        declared_.insert(i);
        if (inner.is_automatic && source_[i + 1] == "[" && arrays_.size() < kMostOfEach)
          add_array(i, closers_[inner.open]);
      }
      if (token == "[" && (source_[i - 1] == "return" || source_[i - 1].is_any("= ( , { ; }")) &&
          source_[closers_[i] + 1].is_any("( {") && lambdas_.size() < kMostOfEach)
        lambdas_.push_back({i, next_of(closers_[i] + 1, "{ ;")});
      if (token.is_any("( [ {")) {
        around.push_back({i, token == "{" && !member_lists.contains(i) &&
                                 !source_[i - 2].is_any("struct class union") && !starts_list(i)});
      } else if (token.is_any(") ] }") && around.size() > 1) {
        around.pop_back();
      }
    }
  }

  void add_array(std::size_t name, std::size_t scope_end) {
    Array array{.name = name, .semicolon = next_of(name, ";"), .scope_end = scope_end};
    std::size_t open = name + 1;
    for (; source_[open] == "["; open = closers_[open] + 1, ++array.rank) {
      for (std::size_t i = open; i < closers_[open]; ++i)
        (array.rank == 0 ? array.has_named_length : array.has_named_width) |= source_[i].is_word();
    }
    if (source_[open].is_any(", ; = {") && array.semicolon < scope_end) arrays_.push_back(array);
  }

  // Whether the name stands for something else there, or may.
  [[nodiscard]] bool is_other_use(std::size_t i) const {
    const Token& before = source_[i - 1];
    if (before.is_any("sizeof return else")) return false;
    const bool is_whole = before.is_any("( , :") && source_[i + 1].is_any(") , +");
    return before.is_word() || (source_[i + 1] != "[" && !is_whole) || declared_.contains(i);
  }

  // The bodies of the lambdas that use the array. None if g++ needs no help, or if it is not plain
  // that they mean this array.
  [[nodiscard]] std::vector<std::size_t> borrowers(const Array& array) const {
    std::vector<std::size_t> uses;
    for (std::size_t i = array.semicolon; i < array.scope_end; ++i) {
      if (source_[i].text != source_[array.name].text || source_[i - 1].is_any(". -> ::")) continue;
      if (is_other_use(i)) return {};
      uses.push_back(i);
    }
    std::vector<std::size_t> bodies;
    bool needs_help = array.has_named_width;
    for (const auto& [start, body] : lambdas_) {
      const auto use = std::ranges::lower_bound(uses, start);
      if (start < array.semicolon || use == uses.end() || *use > closers_[body]) continue;
      if (source_[start + 1] != "&" || !source_[start + 2].is_any("] ,") || source_[body] != "{" ||
          *use < body)
        return {};
      needs_help |= array.has_named_length && source_[closers_[start] + 2].is_any("this auto");
      bodies.push_back(body);
    }
    return needs_help ? bodies : std::vector<std::size_t>();
  }

  const Outline& source_;
  std::vector<std::size_t> closers_;  // By opening bracket.
  std::vector<Lambda> lambdas_;
  std::vector<Array> arrays_;
  std::set<std::size_t> declared_;  // The names in local declarations.
};

}  // namespace

void suit_lambdas_to_gcc(const Outline& source, Edits& edits) {
  pass_lambdas_themselves(source, edits);
  ArrayLender(source).lend(edits);
}

}  // namespace judge::dialect
