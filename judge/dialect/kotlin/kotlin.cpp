// Kotlin.
#include <set>
#include <utility>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/dialect/jvm/jvm.h"

namespace judge::dialect {
namespace {

constexpr std::string_view kKotlinClasses = "class interface object typealias";

constexpr std::string_view kKotlinUtilities =
    "ArrayDeque Arrays BitSet Collections Deque LinkedList NavigableMap NavigableSet Objects "
    "PriorityQueue Queue SortedMap SortedSet Stack StringJoiner StringTokenizer TreeMap TreeSet";

constexpr std::string_view kJavaDequeMethods =
    "descendingIterator element getFirst getLast offer offerFirst offerLast peek peekFirst "
    "peekLast poll pollFirst pollLast pop push";

// Whether an ArrayDeque is used in a way that only Java's allows.
bool needs_javas_deque(const Outline& source) {
  std::set<std::string_view> deques;
  std::vector<std::string_view> declared;  // On the current line.
  bool names_an_interface = false;
  for (std::size_t i = 0; i < source.size(); ++i) {
    const Token& token = source[i];
    if (token.starts_line || token == ";") {
      declared.clear();
      names_an_interface = false;
    }
    if (source[i + 1].is_any("= :")) declared.push_back(token.text);
    names_an_interface = names_an_interface || token.is_any("Queue Deque");
    if (token != "ArrayDeque") continue;
    if (names_an_interface) return true;
    deques.insert(declared.begin(), declared.end());
    declared.clear();
  }
  bool on_a_deques_line = false;
  for (std::size_t i = 0; i < source.size(); ++i) {
    const Token& token = source[i];
    if (token.starts_line) on_a_deques_line = false;
    on_a_deques_line = on_a_deques_line || token == "ArrayDeque" || deques.contains(token.text);
    const bool is_javas = token.is_any(kJavaDequeMethods) ||
                          (token == "remove" && source[i + 2] == ")") ||
                          (token.is_any("first last") && !source[i + 1].is_any("( {"));
    const Token& receiver = source[i - 2];
    if (is_javas && source[i - 1] == "." && on_a_deques_line && deques.contains(receiver.text)) {
      return true;
    }
    // Such as `queues[i].poll()`, or `push(1)` inside `apply`.
    if (token.is_any(kJavaDequeMethods) && on_a_deques_line && !receiver.is_word()) return true;
  }
  return false;
}

// Only names that the solution lacks: all of java.util would hide Kotlin's own ArrayDeque.
std::string kotlin_imports(const Outline& source) {
  const auto is_imported = [&](std::string_view name) {
    for (std::size_t i = 0; i < source.size(); ++i) {
      if (source[i] == name && source[i - 1] == ".") return true;
    }
    return false;
  };
  // Both Math.* and kotlin.math.* would make `max` ambiguous.
  bool has_own_math = false;
  for (std::size_t i = 0; i < source.size(); ++i) {
    has_own_math = has_own_math || (source[i].is_any("Math StrictMath Integer Long Double") &&
                                    source[i + 1] == "." && source[i + 2] == "*");
  }
  std::string imports = has_own_math ? "" : "import kotlin.math.*; ";
  for (const std::string& name : base::split_words(kKotlinUtilities)) {
    if (!source.lacks(name) || is_imported(name)) continue;
    if (name == "ArrayDeque" && !needs_javas_deque(source)) continue;
    imports += fmt::format("import java.util.{}; ", name);
  }
  return imports;
}

Wrapped wrap_kotlin(const Target& target) {
  Edits edits(target.solution);
  std::vector<File> files =
      supply_types(target, kotlin_imports(target.source), "ListNode TreeNode", ".kt", edits);
  std::string owner =
      binary_name(target, target.is_method() ? target.owner("", "$") : "JudgeAnchor");
  owner = fmt::format("Class.forName({})", base::replace_all(literal(owner), "$", "\\$"));
  if (!target.is_method()) {
    // The class of a file's functions is named after the file, by rules that vary.
    edits.append_line(
        "private fun judgeFile(): Class<*> = java.lang.invoke.MethodHandles.lookup().lookupClass();"
        " class JudgeAnchor { override fun toString(): String = judgeFile().name }");
    owner = fmt::format("Class.forName({}.getConstructor().newInstance().toString())", owner);
  }
  if (target.source.lacks("ArrayDeque")) files.push_back(runtime_file("JudgeDeque.kt"));
  files.push_back(
      {"JudgeHarness.kt", fmt::format("object JudgeHarness {{\n"
                                      "  @JvmStatic fun main(ignored: Array<String>) {{\n"
                                      "    JudgeFunction({}, {}, {}).serve()\n  }}\n}}\n",
                                      owner, target.description(), literal(target.expectation()))});
  Wrapped wrapped = wrap_for_jvm(edits, std::move(files));
  // The rest is for support/java-runtime.sh.
  for (const File& file : wrapped.files) {
    if (!file.name.starts_with("Judge") || !file.name.ends_with(".java"))
      wrapped.compiled.push_back(file.name);
  }
  return wrapped;
}

void restyle_kotlin(const Routine& routine, Signature& signature) {
  if (routine.is_constructor()) signature.frame = "@ {\n";
  for (const std::string& element : base::split_words("Int Long Double Boolean Char")) {
    signature.replace_in_types("Array<" + element + ">", element + "Array");
  }
}

void read_kotlin_word(const Scan& tokens, std::size_t at, Names& defined, Symbols& symbols) {
  read_dotted_name(tokens, at, symbols);
  if (tokens[at + 1] == ":" && tokens[at - 1].is_any("( ,")) symbols.keeps.insert(tokens.text(at));
  if (!tokens[at].is_any("fun val var") || tokens[at + 1] == "interface") return;
  // The name comes after any type parameters and receiver.
  constexpr std::size_t kMostTokens = 50;
  int angles = 0;
  for (const std::size_t last = at + kMostTokens; at < last; ++at) {
    angles += static_cast<int>(tokens[at] == "<") - static_cast<int>(tokens[at] == ">");
    if (angles == 0 && (tokens[at + 1].is_any("( : = by get") || tokens[at + 1].starts_line)) break;
  }
  defined.insert(tokens.text(at));
}

}  // namespace

Dialect kotlin_dialect() {
  Dialect kotlin = jvm_family();
  kotlin.name = "kotlin";
  kotlin.lexis = {
      .nests_comments = true,
      .quotes = {{.opener = R"(""")", .escapes = false, .multiline = true, .hole = "${"},
                 {.opener = "\"", .hole = "${"},
                 {.opener = "`", .kind = Token::Kind::kWord}}};
  kotlin.grammar = {.classes = kKotlinClasses,
                    .function = "fun",
                    .variables = "val var",
                    .parameter_type = type_after_colon,
                    .has_packages = true};
  kotlin.notation = {
      .elements = {"Int", "Long", "Double", "Boolean", "Char", "String", "ListNode?", "TreeNode?"},
      .array = "Array<{}>",
      .parameter = "{0}: {1}",
      .declaration = "fun {0}({1}): {2}",
      .nothing = "Unit",
      .reserved = "as class fun in is object package val var when",
      .starter = "class Solution {\n    @ {\n\n    }\n}\n",
      .classes = {.starter = "@}\n", .constructor = "class {0}({1})"},
      .restyle = restyle_kotlin};
  kotlin.wrap = wrap_kotlin;
  kotlin.imports.read_symbols = [](const Scan& tokens) {
    return read_words(tokens, kKotlinClasses, read_kotlin_word);
  };
  kotlin.entry.expected = "fun main()";
  kotlin.entry.site_note = [](const std::string& entry) -> std::string {
    return entry.find('.') == std::string::npos ? "" : "Baekjoon wants no package line";
  };
  return kotlin;
}

}  // namespace judge::dialect
