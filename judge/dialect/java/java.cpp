// Java.
#include <utility>

#include <fmt/format.h>

#include "judge/dialect/jvm/jvm.h"

namespace judge::dialect {
namespace {

constexpr std::string_view kJavaImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
    "import java.util.regex.*; import java.math.*; import java.io.*; import java.text.*; "
    "import java.time.*; ";

Wrapped wrap_java(const Target& target) {
  Edits edits(target.solution);
  std::vector<File> files =
      supply_types(target, kJavaImports, "ListNode TreeNode Pair", ".java", edits);
  if (!target.is_method()) enclose_in_class(target, "import package", edits);
  const std::string owner =
      binary_name(target, target.is_method() ? target.owner("", "$") : "Solution");
  files.push_back(
      {"JudgeHarness.java",
       fmt::format("public class JudgeHarness {{\n"
                   "  public static void main(String[] ignored) throws Throwable {{\n"
                   "    new JudgeFunction(Class.forName({}), {}, {}).serve();\n"
                   "  }}\n}}\n",
                   literal(owner), target.description(), literal(target.expectation()))});
  Wrapped wrapped = wrap_for_jvm(edits, std::move(files));
  compile_all(wrapped);
  return wrapped;
}

constexpr std::string_view kJavaClasses = "class interface enum record";

// javac wants a public class in a file of its name. Since Java 25 a compact file may have `main`
// outside any class, and gets one that is named after the file.
void adapt_java(Adaptation& file) {
  constexpr std::size_t kLongestFileName = 240;
  const Scan tokens(named("java").lexis, file.text);
  std::string type;
  bool is_public = false;
  for (std::size_t at = 0; at < tokens.size(); at = tokens.end_of(at) + 1) {
    if (tokens[at] == "void" && tokens[at + 1] == "main") {
      type = file.text.find("class Main") == std::string::npos ? "Main" : "Main_";
    }
    const bool declares = tokens[at].is_any(kJavaClasses) && tokens[at + 1].is_word();
    if (is_public && declares && type.empty()) type = tokens.text(at + 1);
    if (tokens[at].is_any("public { ;")) is_public = tokens[at] == "public";
  }
  if (!type.empty() && type.size() <= kLongestFileName) file.name = type + ".java";
}

void read_java_word(const Scan& tokens, std::size_t at, Names& /*defined*/, Symbols& symbols) {
  read_dotted_name(tokens, at, symbols);
  const std::string word = tokens.text(at);
  if (follows_a_type(tokens, at)) {
    if (tokens[at + 1].is_any("= ; , )")) symbols.keeps.insert(word);
    if (tokens[at + 1].is_any("= ; (") && word != "main") symbols.members.insert(word);
  }
  if (tokens[at - 1] == ".")
    symbols.accesses.insert({"." + word, tokens.text(at - 2) + "." + word});
  if (tokens[at - 1].is_any("new extends")) symbols.accesses.insert("new " + word);
  symbols.is_program |= tokens[at - 1] == "void" && word == "main";
}

}  // namespace

Dialect java_dialect() {
  Dialect java = jvm_family();
  java.name = "java";
  java.lexis.quotes = {{.opener = R"(""")", .multiline = true}};
  java.grammar = {.classes = kJavaClasses, .has_packages = true};
  java.notation = {
      .elements = {"int", "long", "double", "boolean", "char", "String", "ListNode", "TreeNode"},
      .declaration = "public {2} {0}({1})",
      .reserved = "byte case class default final native new package short switch",
      .starter = "class Solution {\n    @ {\n\n    }\n}\n"};
  java.wrap = wrap_java;
  java.imports.read_symbols = [](const Scan& tokens) {
    return read_words(tokens, kJavaClasses, read_java_word);
  };
  java.adapt = adapt_java;
  java.entry.expected = "public static void main(String[] args)";
  java.entry.site_note = [](const std::string& entry) {
    return entry == "Main" ? "" : "Baekjoon wants a class Main in no package; this is " + entry;
  };
  java.mistakes = {.narrower = {{"long", "int"},
                                {"double", "float"},
                                {"1L", "1"},
                                {"0L", "0"},
                                {"Long.MAX_VALUE", "1000000000L"},
                                {"Long.MIN_VALUE", "-1000000000L"},
                                {"Integer.MAX_VALUE", "100000000"}},
                   .essential = "readLine nextToken nextInt nextLong print println flush close",
                   .idle = "assert package import"};
  return java;
}

}  // namespace judge::dialect
