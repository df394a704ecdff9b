#include "judge/dialect/c_family/c_family.h"
#include "judge/dialect/functions_test.h"

namespace judge::dialect {
namespace {

// A function that makes `array` and writes `count` elements of 1, 2, 0, 1, 2, 0, ...
std::string filling(const std::string& array, int count) {
  return "int* twice(int n) { " + array + "; for (int i = 0; i < " + std::to_string(count) +
         "; ++i) a[i] = (i + 1) % 3; return a; }";
}

TEST(BarePointer, IsAsLongAsWhatWasWrittenToItsArray) {
  expect_verdicts(
      "int[]", "[1,2,0]",
      {{"WA", "a.c", filling("int* a = malloc(400)", 100)},
       {"AC", "a.c", filling("int* a = malloc(400)", 3)},
       {"AC", "a.c", filling("int* a = realloc(calloc(1, 4), 40)", 3)},
       {"AC", "a.c", filling("static int a[3]", 3)},
       {"AC", "a.c", filling("int* a = (int*)malloc(400) + 5; a[-1] = 9", 3)},
       {"WA", "a.c", filling("static int a[100]", 100)},
       {"WA", "a.c", filling("int* a = calloc(100, 4)", 1)},
       {"AC", "a.c", "int* twice(int n) { static int a[] = {7, 1, 2, 0}; return &a[n - 1]; }"},
       {"WA", "a.c", "int* twice(int n) { static int a[] = {0, 1, 2, 0, 7}; return a + n - 1; }"}});
}

TEST(BarePointer, CannotBeJudgedIfOnlyItsLengthIsInDoubt) {
  const testing::Folder folder;
  for (const auto& [type, answer, text] : {
           std::tuple("int[]", "[1,2,0]", filling("int* a = calloc(100, 4)", 3)),
           {"int[]", "[1,2]", filling("static int a[100]", 2)},
           {"int[]", "[1,2]",
            "int* twice(int n) { static int a[9] = {7, 1, 2}; return a + n - 1; }"},
           {"int[]", "[1]", "struct { int a[2]; } s = {{1}};\nint* twice(int n) { return s.a; }"},
           {"string[]", R"(["a"])",
            R"(char** twice(int n) { static char* a[9] = {"a"}; return a; })"},
           {"int[][]", "[[2]]",
            "int** twice(int n) { int** a = calloc(9, 8); *(*a = calloc(9, 4)) = n; return a; }"},
       }) {
    folder.write("io.spec", std::string("call twice(int n) -> ") + type);
    folder.write("1.in", "2");
    folder.write("1.out", answer);
    folder.write("a.c", text);
    const testing::Finished finished = folder.judge({"run", "a.c", "--time-limit", "30"});
    EXPECT_EQ(finished.exit_code, 2) << text << finished.out;
    EXPECT_THAT(finished.err, AllOf(HasSubstr("cannot be judged"), HasSubstr("malloc")));
  }
}

TEST(Function, IsFoundInTheBranchThatIsCompiled) {
  expect_verdicts(
      "int", "4",
      {{"AC", "a.c",
        "#define WAY 2\n#if WAY == 1 || defined(LOCAL)\nint twice(void) {\n#else\n"
        "int twice(int n) {\n#endif\nreturn 2 * n; }"},
       {"AC", "a.c",
        "#include <limits.h>\n#if INT_MAX > 9\nint twice(int n) { return 2 * n; }\n#endif"}});
}

TEST(IncludedNames, ComeFromPreprocessorLines) {
  EXPECT_THAT(included_names("#include<a.h>\r\n /**/ # include \"b c.h\"\nputs(\"no.h\");\n"
                             "#define H \\\r\n \"d.h\"\n#if __has_include(<e>) && 1 < 2\n"),
              ElementsAre("<a.h", "\"b c.h", "<e", "\"d.h"));
  EXPECT_THAT(included_names("#define IN \"input.txt\"\n"), IsEmpty());
  EXPECT_THAT(included_names("#define T \"table.txt\"\n#include T\n"), ElementsAre("\"table.txt"));
}

TEST_F(Building, SeveralFilesOfC) {
  folder.write("main.c", printing_value("#include \"list.h\"\n#define VALUE size() + spare"));
  folder.write("list.h", "int size(void);\nextern int spare;");
  folder.write("list.c", "int half(void);\nint size(void) { return 2 * half(); }");
  folder.write("other.c", "int spare = 1, more[2] = {1, 2};\nint half(void) { return 3; }");
  folder.write("old.c", "int size(void) { broken }");
  folder.write("a.c", "int half(void) { return 0; }\nint main(void) {}");
  EXPECT_THAT(names_of("main.c"), ElementsAre("main.c", "list.h", "list.c", "other.c"));
  EXPECT_EQ(output_of({.path = folder / "main.c"}), "7");
  EXPECT_THAT(output_of({.path = folder / "main.c", .header_root = folder / "main.c"}),
              HasSubstr("CE: "));
}

TEST_F(Building, ASourceThatBuildsAloneIsLeftAlone) {
  const Source source{.path = folder.write("a.c", printing_value("#define VALUE 1"))};
  folder.write("b.c", "int printf(const char* format, ...) { broken }");
  EXPECT_EQ(output_of(source), "1");
}

INSTANTIATE_TEST_SUITE_P(C, Functions,
                         ::testing::Values(FunctionLanguage{
                             "c", "if (tie) head->next->next->next = head; return head->next;"}));
INSTANTIATE_TEST_SUITE_P(C, ProgrammersFunctions, ::testing::Values(FunctionLanguage{"c"}));

}  // namespace
}  // namespace judge::dialect
