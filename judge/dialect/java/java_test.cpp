#include <random>

#include "judge/dialect/functions_test.h"
#include "judge/dialect/jvm/jvm.h"

namespace judge::dialect {
namespace {

TEST(Java, NamesAFileAfterItsPublicType) {
  for (const auto& [text, type] : {
           std::pair("public class A {}", "A"),
           {"class A { public class B {} }", "1000"},
           {"// public class A\r\n/* public class B */ public final\r\nclass 풀이{}", "풀이"},
           {R"(class A { String s = "\"} public class B"; char c = '}'; } public enum C {})", "C"},
           {"class A { String s = \"\"\"\n\"} public class B\"\"\"; } public record C() {}", "C"},
           {R"(@SuppressWarnings({"all"}) public @Tag({A.class}) class B<T> {})", "B"},
           {"public class /* unfinished", "1000"},
           {"void main() {}", "Main"},
           {"public record P() {}\nvoid main() {}", "Main"},
       }) {
    std::string copy = text;
    Adaptation file{"1000.java", copy};
    named("java").adapt(file);
    EXPECT_EQ(file.name, std::string(type) + ".java") << text;
  }
}

TEST_F(Building, JavaStartsAtThePublicClassWhateverTheFileIsCalled) {
  const std::filesystem::path file =
      folder.write("[1번] my answer (2).java",
                   "\xEF\xBB\xBF"
                   "class A { public static void main(String[] a) {} }\r\n"
                   "public class Z { static long big = 1L << 40;\r\n"
                   "  static public void main(String... a) { a[0] = null; } }\r\n");
  const Build built = build({.path = file});
  EXPECT_THAT(output_of(built), HasSubstr("at Z.main([1번] my answer (2).java:3)"));
  EXPECT_THAT(built.notes, ElementsAre("Baekjoon wants a class Main in no package; this is Z"));

  // No damage to a class file may crash its reader.
  const std::string whole = base::read_file(built.program->folder / "Z.class");
  EXPECT_EQ(read_main_class(whole).value().name, "Z");
  std::mt19937 random(7);
  for (std::size_t size = 1; size < whole.size(); ++size) {
    std::string damaged = whole.substr(0, size);
    damaged[random() % size] = static_cast<char>(random());
    EXPECT_LE(read_main_class(damaged).value_or(MainClass()).name.size(), size);
  }
}

TEST_F(Building, JavasMainMayBeNestedButNotMissing) {
  const Build nested = build({.path = folder.write("Main.java", R"(class Main { static class In {
      public static void main(String[] a) { System.out.print("in"); } } })")});
  EXPECT_EQ(output_of(nested), "in");
  EXPECT_THAT(output_of({.path = folder.write("a.java", "class A { String s = \"void main(\"; }")}),
              HasSubstr("a.java: error: there is no `public static void main"));
}

TEST_F(Building, EndlessRecursionInJavaIsItsOwnErrorNotAnMle) {
  const std::filesystem::path file =
      folder.write("Main.java", R"(class Main { static int f() { return f() + 1; }
      public static void main(String[] a) { f(); } })");
  EXPECT_THAT(output_of({.path = file}), HasSubstr("StackOverflowError"));
}

TEST_F(Building, SeveralFilesOfJavaInPackages) {
  folder.write("src/app/Run.java", R"(package app; import java.util.*; import kit.Twice;
      public class Run { public static void main(String[] a) {
        int[] B = {1}, A = {2}; Queue<Integer> q = new ArrayDeque<>();
        System.out.print(Twice.of(new Stack().peek()) + Main.one() + new Node().n + A.length); } })");
  folder.write("src/kit/Twice.java",
               "package kit; public class Twice { public static int of(int n) { return 2 * n; } }");
  const std::string main = " public static void main(String[] a) {} }";
  folder.write("src/app/Stack.java", "package app; class Stack { int peek() { return 10; }" + main);
  folder.write("src/app/Main.java",
               "package app; class Main { static int one() { return 1; }" + main);
  folder.write("src/app/parts.java", "package app; class Node { int n = 3; }");
  folder.write("src/app/A.java", "class A { broken" + main);
  folder.write("src/app/Queue.java", "class Queue { broken" + main);
  EXPECT_EQ(output_of({.path = folder / "src/app/Run.java", .header_root = folder.path()}), "25");
}

INSTANTIATE_TEST_SUITE_P(Java, Functions,
                         ::testing::Values(FunctionLanguage{
                             "java", "if (tie) head.next.next.next = head; return head.next;"}));
INSTANTIATE_TEST_SUITE_P(Java, ProgrammersFunctions, ::testing::Values(FunctionLanguage{"java"}));

}  // namespace
}  // namespace judge::dialect
