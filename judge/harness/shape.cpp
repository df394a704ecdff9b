#include "judge/harness/shape.h"

#include <algorithm>
#include <array>
#include <string_view>
#include <vector>

namespace judge::harness {
namespace {

using spec::Element;

struct ElementWords {
  Element element;
  std::string_view words;
  std::string_view array;  // Kotlin's name for an array of them.
};

constexpr std::array<ElementWords, 8> kElementWords = {{
    {Element::kInt,
     "int Integer Int i8 i16 i32 u8 u16 u32 int8 int16 int32 uint8 uint16 uint32 rune int32_t",
     "IntArray"},
    {Element::kLong, "long Long i64 i128 isize u64 u128 usize int64 uint64 int64_t size_t",
     "LongArray"},
    {Element::kDouble, "double Double float Float f64 f32 float64 float32", "DoubleArray"},
    {Element::kBool, "bool boolean Boolean _Bool", "BooleanArray"},
    {Element::kChar, "char Character Char", "CharArray"},
    {Element::kString, "string String str string_view", ""},
    {Element::kListNode, "ListNode", ""},
    {Element::kTreeNode, "TreeNode", ""},
}};

constexpr std::string_view kContainerWords =
    "[ ... vector deque list List ArrayList LinkedList MutableList Array Vec Iterable Collection "
    "IList IReadOnlyList ICollection IEnumerable";
constexpr std::string_view kIdleWords =
    "] < > & ? :: : -> std const final mut struct signed unsigned public protected private "
    "internal static inline virtual override Option Box Rc RefCell";

// What a harness that works by reflection cannot put an argument into. In the other languages the
// compiler refuses such a type.
std::string_view unfillable_words(Dialect dialect) {
  switch (dialect) {
    case Dialect::kJava:
      return "byte short Byte Short BigInteger BigDecimal StringBuilder StringBuffer Optional Pair "
             "Set Queue Deque Map HashMap TreeMap LinkedHashMap Stream IntStream";
    case Dialect::kKotlin:
      return "Byte Short UInt ULong ByteArray ShortArray BigInteger BigDecimal StringBuilder Pair "
             "Set MutableSet HashSet TreeSet Queue Deque ArrayDeque LinkedList Stack PriorityQueue "
             "Map MutableMap HashMap TreeMap Sequence";
    case Dialect::kCsharp:
      return "byte short uint ulong decimal object dynamic BigInteger StringBuilder ISet Span "
             "ReadOnlySpan Dictionary IDictionary";
    case Dialect::kGo:
      return "map struct interface any chan func ...";
    default:
      return "";
  }
}

// Aliases may refer to each other without end.
constexpr int kMaxAliasDepth = 8;
constexpr std::size_t kMaxTypeTokens = 512;

// Adds the type's words, without the `a.b.` of `a.b.C` and the `'a` of `&'a T`, and with aliases
// spelled out.
void spell_out(const Outline& source, Tokens type, int depth, std::vector<Token>& words) {
  for (std::size_t i = 0; i < type.size() && words.size() <= kMaxTypeTokens; ++i) {
    const auto alias = source.aliases.find(type[i].text);
    const bool qualifies =
        source.dialect != Dialect::kGo && i + 2 < type.size() && type[i + 1] == ".";
    if (qualifies || type[i] == "'") {
      ++i;
    } else if (alias == source.aliases.end() || alias->second.empty() || depth == kMaxAliasDepth ||
               type[i].is_any("ListNode TreeNode")) {
      words.push_back(type[i]);
    } else {
      spell_out(source, alias->second, depth + 1, words);
    }
  }
}

// Empty if it is too long.
std::vector<Token> words_of(const Outline& source, Tokens type) {
  std::vector<Token> words;
  spell_out(source, type, 0, words);
  if (words.size() > kMaxTypeTokens) words.clear();
  return words;
}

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

std::optional<spec::Type> shape_of(const Outline& source, Tokens written) {
  const std::vector<Token> type = words_of(source, written);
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
    if (source.dialect == Dialect::kGo && token.is_any("byte int uint")) {
      element = token == "byte" ? Element::kInt : Element::kLong;
    } else if (row) {
      // The first word decides: `long int` is long.
      if (!element || row->element == Element::kDouble) element = row->element;
      if (token == row->array) ++dimensions;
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

bool is_unfillable(const Outline& source, Tokens written) {
  const std::string_view unfillable = unfillable_words(source.dialect);
  const std::vector<Token> type = words_of(source, written);
  if (unfillable.empty() || std::find(type.begin(), type.end(), "@") != type.end()) return false;
  return std::ranges::any_of(type, [&](const Token& word) {
    if (source.aliases.contains(word.text)) return false;
    // Go's `types` has its variables too, and its only literal in a type is an array's length.
    if (source.dialect == Dialect::kGo) {
      return word.is_any(unfillable) || word.kind == Token::Kind::kLiteral;
    }
    return word.is_any(unfillable) || source.types.contains(word.text);
  });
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
