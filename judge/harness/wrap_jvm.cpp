// The harnesses for Java and Kotlin, which reach the function by reflection.
#include <algorithm>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/harness/job.h"

namespace judge::harness {
namespace {

constexpr std::string_view kJavaImports =
    "import java.util.*; import java.util.function.*; import java.util.stream.*; "
    "import java.util.concurrent.*; import java.util.concurrent.atomic.*; "
    "import java.util.regex.*; import java.math.*; import java.io.*; ";

constexpr std::string_view kKotlinUtilities =
    "ArrayDeque Arrays BitSet Collections Deque LinkedList NavigableMap NavigableSet Objects "
    "PriorityQueue Queue SortedMap SortedSet Stack StringJoiner StringTokenizer TreeMap TreeSet";

std::string package_line(const Job& job) {
  return job.source.package.empty() ? "" : fmt::format("package {};\n", job.source.package);
}

std::string binary_name(const Job& job, const std::string& owner) {
  std::string name = job.source.package.empty() ? owner : job.source.package + "." + owner;
  std::erase(name, '`');
  return name;
}

// Gives the solution each of `types` that it lacks, in place of an import from elsewhere.
void supply_types(const Job& job, std::string_view types, std::string_view extension, Edits& edits,
                  Wrapped& wrapped) {
  const Outline& source = job.source;
  for (const std::string& type : base::split_words(types)) {
    if (!source.lacks(type)) continue;
    const File definition = runtime_file(type + std::string(extension));
    wrapped.files.push_back({"Judge" + definition.name, package_line(job) + definition.text});
    for (std::size_t i = 0; i < source.tokens.size(); ++i) {
      if (source.at(i) != "import") continue;
      std::size_t last = i + 1;
      while (source.at(last + 1) == ".") last += 2;
      if (source.at(last) != type) continue;
      edits.blank(source.at(i), source.at(source.at(last + 1) == ";" ? last + 1 : last));
    }
  }
}

void add_imports(const Job& job, std::string_view imports, Edits& edits) {
  const std::size_t first = job.source.after_package;
  if (first == 0) {
    edits.replace(std::string_view(job.solution.text).substr(0, 0), std::string(imports));
  } else {
    const Token& last = job.source.at(first - 1);
    edits.insert_after(last, fmt::format("{} {}", last.is_word() ? ";" : "", imports));
  }
}

// Only names that the solution lacks: all of java.util would hide Kotlin's own ArrayDeque.
std::string kotlin_imports(const Outline& source) {
  const auto is_imported = [&](std::string_view name) {
    for (std::size_t i = 0; i < source.tokens.size(); ++i) {
      if (source.at(i) == name && source.at(i - 1) == ".") return true;
    }
    return false;
  };
  const bool uses_kotlins_deque = std::ranges::any_of(source.tokens, [](const Token& token) {
    return token.is_any("removeFirstOrNull removeLastOrNull");
  });
  // Both Math.* and kotlin.math.* would make `max` ambiguous.
  std::string imports = is_imported("Math") ? "" : "import kotlin.math.*; ";
  for (const std::string& name : base::split_words(kKotlinUtilities)) {
    if (!source.lacks(name) || is_imported(name) || (name == "ArrayDeque" && uses_kotlins_deque))
      continue;
    imports += fmt::format("import java.util.{}; ", name);
  }
  return imports;
}

Wrapped finish_jvm(const Edits& edits, Wrapped wrapped) {
  wrapped.files.insert(wrapped.files.begin(), edits.result());
  compile_all(wrapped);
  wrapped.entry = "JudgeHarness";
  return wrapped;
}

// The arguments of the harness's constructor, after the class.
std::string target_of(const Job& job) {
  return fmt::format("{}, {}, {}, {}", literal(job.name()), literal(job.type_codes()), job.judged(),
                     literal(job.expectation()));
}

}  // namespace

Wrapped wrap_java(const Job& job) {
  Edits edits(job.solution);
  Wrapped wrapped;
  add_imports(job, kJavaImports, edits);
  supply_types(job, "ListNode TreeNode Pair", ".java", edits, wrapped);
  if (!job.is_method()) enclose_in_class(job, "import package", edits);
  const std::string owner = binary_name(job, job.is_method() ? job.owner("", "$") : "Solution");
  wrapped.files.push_back(runtime_file("JudgeValues.java"));
  wrapped.files.push_back(runtime_file("JudgeFunction.java"));
  wrapped.files.push_back(
      {"JudgeHarness.java",
       fmt::format("public class JudgeHarness {{\n"
                   "  public static void main(String[] ignored) throws Throwable {{\n"
                   "    new JudgeFunction(Class.forName({}), {}).serve();\n"
                   "  }}\n}}\n",
                   literal(owner), target_of(job))});
  return finish_jvm(edits, std::move(wrapped));
}

Wrapped wrap_kotlin(const Job& job) {
  Edits edits(job.solution);
  Wrapped wrapped;
  add_imports(job, kotlin_imports(job.source), edits);
  supply_types(job, "ListNode TreeNode", ".kt", edits, wrapped);
  std::string owner = binary_name(job, job.is_method() ? job.owner("", "$") : "JudgeAnchor");
  owner = fmt::format("Class.forName({})", base::replace_all(literal(owner), "$", "\\$"));
  if (!job.is_method()) {
    // The class of a file's functions is named after the file, by rules that vary.
    edits.append_line(
        "private fun judgeFile(): Class<*> = java.lang.invoke.MethodHandles.lookup().lookupClass();"
        " class JudgeAnchor { override fun toString(): String = judgeFile().name }");
    owner = fmt::format("Class.forName({}.getConstructor().newInstance().toString())", owner);
  }
  wrapped.files.push_back(runtime_file("JudgeValues.kt"));
  wrapped.files.push_back(runtime_file("JudgeFunction.kt"));
  wrapped.files.push_back(
      {"JudgeHarness.kt", fmt::format("object JudgeHarness {{\n"
                                      "  @JvmStatic fun main(ignored: Array<String>) {{\n"
                                      "    JudgeFunction({}, {}).serve()\n  }}\n}}\n",
                                      owner, target_of(job))});
  return finish_jvm(edits, std::move(wrapped));
}

}  // namespace judge::harness
