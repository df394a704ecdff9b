#include "judge/lang/adapt.h"

#include <random>

#include "judge/lang/building_test.h"
#include "judge/lang/main_class.h"

namespace judge::lang {
namespace {

namespace fs = std::filesystem;

// "한글" in CP949.
const std::string kHangulInCp949 = "\xC7\xD1\xB1\xDB";

TEST(PublicJavaType, IsFoundPastDecoys) {
  for (const auto& [text, type] : {
           std::pair("public class A {}", "A"),
           {"class A { public class B {} }", ""},
           {"// public class A\r\n/* public class B */ public final\r\nclass 풀이{}", "풀이"},
           {R"(class A { String s = "\"} public class B"; char c = '}'; } public enum C {})", "C"},
           {"class A { String s = \"\"\"\n\"} public class B\"\"\"; } public record C() {}", "C"},
           {R"(@SuppressWarnings({"all"}) public @Tag({A.class}) class B<T> {})", "B"},
           {"public class /* unfinished", ""},
       }) {
    EXPECT_EQ(public_java_type(text), type) << text;
  }
}

TEST_F(Building, JavaStartsAtThePublicClassWhateverTheFileIsCalled) {
  const fs::path file =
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
  const fs::path file = folder.write("Main.java", R"(class Main { static int f() { return f() + 1; }
      public static void main(String[] a) { f(); } })");
  EXPECT_THAT(output_of({.path = file}), HasSubstr("StackOverflowError"));
}

TEST_F(Building, PythonMayBeNamedAfterAModuleItImports) {
  const fs::path file =
      folder.write("heapq.py", "import heapq\nprint(heapq.nsmallest(1, [2, 1]))\n1/0");
  EXPECT_THAT(
      output_of({.path = file}),
      AllOf(HasSubstr("[1]\n"), HasSubstr("last):\n  File \"" + file.string() + "\", line 3")));
}

TEST_F(Building, AFileMayHaveAnyName) {
  for (const std::string& stem : Words{"-a, \"b\"\n@c*", kHangulInCp949}) {
    EXPECT_EQ(output_of({.path = folder.write(stem + ".js", "console.log(1)")}), "1\n");
    const std::string text = "class A { static void Main() { System.Console.Write(2); } }";
    EXPECT_EQ(output_of({.path = folder.write(stem + ".cs", text)}), "2");
  }
}

TEST_F(Building, AFunctionThatIsNotThereIsACompileError) {
  const fs::path file = folder.write("a.cpp", "int other(int n) { return n; }");
  const Build built = build({.path = file, .call = spec::Call{"twice", {{{}, "n"}, {{}, "m"}}}});
  EXPECT_THAT(output_of(built), AllOf(HasSubstr("CE: " + file.string()), HasSubstr("twice(")));
}

TEST_F(Building, ScriptsWithBadSyntaxAreCompileErrors) {
  const fs::path python = folder.write("a.py", "print(1)\nprint 2\n");
  EXPECT_THAT(output_of({.path = python}),
              HasSubstr("CE:   File \"" + python.string() + "\", line 2"));
  const fs::path script = folder.write("a.js", "1;\nlet let = ;\n");
  EXPECT_THAT(output_of({.path = script}), HasSubstr("CE: " + script.string() + ":2"));
}

TEST_F(Building, CppTakesOtherEncodingsAsBytes) {
  const std::string text =
      "// " + kHangulInCp949 + "\r\n#define VALUE sizeof \"" + kHangulInCp949 + "\"";
  const fs::path file = folder.write("a.cpp", printing_value(text));
  EXPECT_EQ(output_of({.path = file}), "5");
  EXPECT_EQ(output_of({.path = file, .encoding = "cp949"}), "7");
  EXPECT_THAT(error_from({.path = file, .encoding = "utf-8"}),
              HasSubstr("a.cpp:2: this line is not"));
  EXPECT_THAT(error_from({.path = file, .encoding = "klingon"}), HasSubstr("unknown encoding"));
  EXPECT_THAT(output_of({.path = folder.write("typo.c", printing_value("// " + kHangulInCp949))}),
              AllOf(HasSubstr("VALUE"), Not(HasSubstr("--encoding"))));
}

TEST_F(Building, AFailureCausedByTheEncodingPointsToTheFlag) {
  const fs::path python = folder.write("a.py", "print('ok')  # " + kHangulInCp949);
  const fs::path java = folder.write("Main.java",
                                     "class Main { public static void main(String[] a) {"
                                     "System.out.println(\"" +
                                         kHangulInCp949 + "\"); } }");
  for (const fs::path& file : {python, java}) {
    EXPECT_THAT(
        output_of({.path = file}),
        HasSubstr(file.string() + " is not UTF-8; name its encoding, as in --encoding cp949"));
  }
  EXPECT_EQ(output_of({.path = python, .encoding = "CP949"}), "ok\n");
  EXPECT_EQ(output_of({.path = java, .encoding = "cp949"}), "한글\n");

  const fs::path wide = folder.write("wide.py", std::string("\xFF\xFE"
                                                            "1\0/\0"
                                                            "0\0",
                                                            8));
  EXPECT_THAT(output_of({.path = wide}), HasSubstr("--encoding utf-16"));
  EXPECT_THAT(output_of({.path = wide, .encoding = "utf-16"}), HasSubstr("ZeroDivisionError"));
}

}  // namespace
}  // namespace judge::lang
