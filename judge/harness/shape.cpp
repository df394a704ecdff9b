#include "judge/harness/shape.h"

#include <array>
#include <string_view>

namespace judge::harness {
namespace {

using spec::Element;

struct ElementWords {
  Element element;
  std::string_view words;
  std::string_view array;  // Kotlin's name for an array of them.
};

constexpr std::array<ElementWords, 8> kElementWords = {{
    {Element::kInt, "int Integer Int i32 u32 int32_t", "IntArray"},
    {Element::kLong, "long Long i64 u64 usize int64 int64_t size_t", "LongArray"},
    {Element::kDouble, "double Double float Float f64 f32 float64 float32", "DoubleArray"},
    {Element::kBool, "bool boolean Boolean _Bool", "BooleanArray"},
    {Element::kChar, "char Character Char", "CharArray"},
    {Element::kString, "string String str string_view", ""},
    {Element::kListNode, "ListNode", ""},
    {Element::kTreeNode, "TreeNode", ""},
}};

constexpr std::string_view kContainerWords =
    "[ ... vector deque list List ArrayList LinkedList MutableList IList IEnumerable Array Vec";
constexpr std::string_view kIdleWords =
    "] < > & ? :: : -> std const final mut struct signed unsigned public protected private "
    "internal static inline virtual override Option Box Rc RefCell";

bool is_number(Element element) {
  return element == Element::kInt || element == Element::kLong || element == Element::kDouble;
}

bool is_text(Element element) { return element == Element::kChar || element == Element::kString; }

const ElementWords* element_named(const Token& token) {
  for (const ElementWords& row : kElementWords) {
    if (token.is_any(row.words) || token == row.array) return &row;
  }
  return nullptr;
}

}  // namespace

std::optional<spec::Type> shape_of(const Outline& source, Tokens type) {
  std::optional<Element> element;
  int dimensions = 0;
  int stars = 0;
  for (std::size_t i = 0; i < type.size(); ++i) {
    const Token& token = type[i];
    const ElementWords* const row = element_named(token);
    // In C and C++ a name with a capital is the solution's own, as in `using Int = long long`.
    const bool is_own =
        source.types.contains(token.text) ||
        (is_c_or_cpp(source.dialect) && token.text[0] >= 'A' && token.text[0] <= 'Z');
    if (is_own && !(row && is_node(row->element))) return std::nullopt;
    if (row) {
      // The first word decides: `long int` is long.
      if (!element || row->element == Element::kDouble) element = row->element;
      if (token == row->array) ++dimensions;
      if (token == "int" && source.dialect == Dialect::kGo) element = Element::kLong;
    } else if (token.is_any(kContainerWords) || (token == "," && i > 0 && type[i - 1] == "[")) {
      ++dimensions;
    } else if (token == "*") {
      ++stars;
    } else if (!token.is_any(kIdleWords) && token.kind != Token::Kind::kLiteral) {
      return std::nullopt;
    }
  }
  if (!element) return std::nullopt;
  if (stars > 0 && is_node(*element)) --stars;
  return spec::Type{*element, dimensions + stars};
}

bool can_pass(spec::Type given, spec::Type declared) {
  if (given.dimensions != declared.dimensions) return false;
  const bool widens = (is_number(given.element) && is_number(declared.element)) ||
                      (is_text(given.element) && is_text(declared.element));
  return widens ? given.element <= declared.element : given.element == declared.element;
}

bool can_return(spec::Type declared, spec::Type wanted) {
  return can_pass(declared, wanted) || can_pass(wanted, declared);
}

}  // namespace judge::harness
