#include "judge/spec/walk/text/writer.h"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include <fmt/compile.h>
#include <fmt/format.h>

#include "judge/spec/walk/huge_pages.h"

namespace judge::spec {
namespace {

constexpr std::size_t kLongestInteger = 20;

// Writes rows of `width`, each with its line break. A batch at a time is much faster than one by
// one.
void append_integers(std::string& text, std::span<const Int> numbers, std::size_t width) {
  constexpr std::size_t kBatch = 64;
  std::array<char, kBatch*(kLongestInteger + 1)> batch;
  for (std::size_t index = 0, column = 0; index < numbers.size();) {
    char* end = batch.data();
    for (const std::size_t last = std::min(numbers.size(), index + kBatch); index < last; ++index) {
      end = fmt::format_to(end, FMT_COMPILE("{}"), numbers[index]);
      column = column + 1 == width ? 0 : column + 1;
      *end++ = column == 0 ? '\n' : ' ';
    }
    text.append(batch.data(), static_cast<std::size_t>(end - batch.data()));
  }
}

// Growing a long text step by step would copy it, and touch twice the memory.
void make_room(std::string& text, Wide values, Range range) {
  const std::size_t longest =
      std::max(fmt::format_int(range.low).size(), fmt::format_int(range.high).size());
  const auto size =
      static_cast<std::size_t>(std::min<Wide>(text.size() + values * (longest + 1), kMaxTextBytes));
  if (size > 2 * text.capacity()) reserve_huge(text, size + size / 8);
}

bool holds_integers(const Field& field) { return field.is_number() && field.decimals() == 0; }

void append_row(std::string& text, const Field& field, const Value& value, std::size_t first) {
  const auto count = static_cast<std::size_t>(value.columns);
  if (count == 0) return;
  if (field.is_letter()) {
    text.resize(text.size() + count);
    std::ranges::transform(
        std::span(value.numbers).subspan(first, count), text.end() - value.columns,
        [letters = field.alphabet().data()](Int index) { return letters[index]; });
    return;
  }
  if (holds_integers(field)) {
    append_integers(text, std::span(value.numbers).subspan(first, count), count);
  } else {
    for (std::size_t index = first; index < first + count; ++index) {
      append_element(text, field, value, index);
      text += ' ';
    }
  }
  text.pop_back();
}

class TokenWriter : public Writer {
 public:
  explicit TokenWriter(State& state) : state_(state) {}

  void clear() override { text_.clear(); }
  void finish(std::string& text) override { text.swap(text_); }

  void line(const Line& /*line*/, const Form& form) override {
    if (is_row_of_integers(form)) {
      row_.clear();
      for (const Id id : form.fields) row_.push_back(state_.values[id].number);
      append_integers(text_, row_, row_.size());
    } else {
      append_line(text_, form, state_);
    }
    if (text_.size() > kMaxTextBytes) state_.overflow();
  }

  [[nodiscard]] bool takes_tables() const override { return true; }
  void table_rows(const Repeat& body, std::span<const Int> cells) override {
    const Progress& progress = state_.progress[body.id];
    make_room(text_, Wide{progress.rows - progress.row} * body.fields.size(),
              state_.values[body.fields[0]].range);
    append_integers(text_, cells, body.fields.size());
    if (text_.size() > kMaxTextBytes) state_.overflow();
  }

  void end_repeat(const Repeat& body, Int /*rows*/) override {
    if (const std::string* terminator = body.terminator()) (text_ += *terminator) += '\n';
  }

 private:
  // As an edge is. Most lines have the form of the one before.
  bool is_row_of_integers(const Form& form) {
    if (&form == integers_) return true;
    const auto is_integer = [&](Id id) {
      return state_.model.fields[id].is_scalar() && holds_integers(state_.model.fields[id]);
    };
    if (form.fields.empty() || form.fields.size() < form.items.size() ||
        !std::ranges::all_of(form.fields, is_integer))
      return false;
    integers_ = &form;
    return true;
  }

  State& state_;
  std::string text_;
  const Form* integers_ = nullptr;
  std::vector<Int> row_;
};

}  // namespace

void append_number(std::string& text, Int number, int decimals) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
  if (decimals == 0) return;
  const auto places = static_cast<std::size_t>(decimals);
  const std::size_t length = digits.size() - (number < 0 ? 1 : 0);
  if (length <= places) text.insert(text.size() - length, places + 1 - length, '0');
  text.insert(text.size() - places, 1, '.');
}

void append_element(std::string& text, const Field& field, const Value& value, std::size_t index) {
  if (field.is_word()) {
    text += value.words[index];
    return;
  }
  const Int number = field.dimensions.empty() ? value.number : value.numbers[index];
  if (field.is_number()) return append_number(text, number, field.decimals());
  text += field.alphabet()[static_cast<std::size_t>(number)];
}

void append_field(std::string& text, const Field& field, const Value& value) {
  if (field.dimensions.empty()) return append_element(text, field, value, 0);
  if (field.is_number()) make_room(text, value.count(), value.range);
  for (Int row = 0; row < value.rows && text.size() <= kMaxTextBytes; ++row) {
    if (row > 0) text += '\n';
    append_row(text, field, value, static_cast<std::size_t>(row * value.columns));
  }
}

void append_line(std::string& text, const Form& form, const State& state) {
  const std::size_t start = text.size();
  for (const Item& item : form.items) {
    const Id* id = std::get_if<Id>(&item);
    if (id != nullptr && state.model.fields[*id].role == Field::Role::kCounter) continue;
    const std::size_t before = text.size();
    if (before > start) text += ' ';
    const std::size_t token_start = text.size();
    if (id == nullptr) {
      text += std::get<std::string>(item);
      continue;
    }
    if (state.values[*id].rows == 0) return;  // A grid without rows has no lines.
    append_field(text, state.model.fields[*id], state.values[*id]);
    if (text.size() == token_start) text.resize(before);
  }
  text += '\n';
}

std::string element_name(const State& state, const Field& field, std::size_t index) {
  if (field.dimensions.empty()) return field.name;
  const auto at = static_cast<Int>(index);
  const Int columns = std::max<Int>(state.values[field.id].columns, 1);
  std::array<Int, 2> places{at, 0};
  if (field.dimensions.size() == 2) places = {at / columns, at % columns};
  for (const NamedIndex& named : field.indices)
    places.at(named.axis) += state.values[named.field].range.low;
  return field.dimensions.size() == 1 ? fmt::format("{}[{}]", field.name, places[0])
                                      : fmt::format("{}[{}][{}]", field.name, places[0], places[1]);
}

std::unique_ptr<Writer> writer_for(State& state) {
  const std::optional<Call>& call = state.model.call;
  return call ? call_writer_for(state, *call) : std::make_unique<TokenWriter>(state);
}

}  // namespace judge::spec
