#include "judge/toolchain/encoding.h"

#include "judge/base/text.h"
#include "judge/toolchain/building_test.h"
#include "judge/toolchain/words.h"

namespace judge::toolchain {
namespace {

class Encodings : public Building {
 protected:
  // Each @ becomes "한글" in CP949.
  std::filesystem::path in_cp949(const std::string& name, const std::string& text) {
    return folder.write(name, base::replace_all(text, "@", "\xC7\xD1\xB1\xDB"));
  }
};

TEST_F(Encodings, CommentsMayBeInAny) {
  for (const auto& [name, text] : {
           std::pair("a.py", "'''@'''\ndef f():\n  \"\"\"@\"\"\"\nprint(1, end='')  # @"),
           {"A.java",
            "class A { /* @ */ public static void main(String[] a) { System.out.print(1); } }"},
           {"a.c", "#include <stdio.h> // @\nint main(void) { printf(\"1\"); } // @"},
           {"a.go", "package main // @\nfunc main() { print(1) }"},
           {"a.js", "process.stdout.write('1') // @"},
           {"a.cs",
            "#region @\nclass A { static void Main() { System.Console.Write(1); } }\n#endregion"},
       }) {
    EXPECT_EQ(output_of({.path = in_cp949(name, text)}), "1") << name;
  }
}

TEST_F(Encodings, BytesThatMatterNeedTheirEncoding) {
  for (const auto& [name, text] : {std::pair("a.py", "# @\nprint(\n'@'\n)"),
                                   {"a.java", "\n\nclass @ {}"},
                                   {"a.c", "\n\n#define WORD \"@\""},
                                   {"b.c", "\n\n// \x95\\\nint spliced;"}}) {
    EXPECT_THAT(error_from({.path = in_cp949(name, text)}),
                AllOf(HasSubstr(std::string(name) + ":3: "), HasSubstr("--encoding")));
  }
  EXPECT_EQ(output_of({.path = folder / "a.py", .encoding = "cp949"}), "한글\n");
  EXPECT_THAT(error_from({.path = folder / "a.py", .encoding = "klingon"}),
              HasSubstr("unknown encoding"));
  const auto checker = in_cp949("checker.c", printing_value("#define VALUE (int)sizeof \"@\""));
  EXPECT_EQ(output_of({.path = checker, .from_problem = true}), "5");
}

TEST_F(Encodings, AHeaderMattersOnlyIfItIsIncluded) {
  in_cp949("debug.h", "const char* word = \"@\";");
  const auto file = folder.write(
      "a.c", printing_value("#ifdef LOCAL\n#include \"debug.h\"\n#endif\n#define VALUE 1"));
  EXPECT_EQ(output_of({.path = file}), "1");
  EXPECT_THAT(error_from({.path = file, .flags = {"-DLOCAL"}}), HasSubstr("debug.h:1: "));
}

TEST_F(Encodings, AFileThatTellsItsOwnIsBelieved) {
  std::string wide = "\xFF\xFE";
  for (const char letter : printing_value("#define VALUE 1")) wide += {letter, '\0'};
  for (const std::string& encoding : Words{"", "cp949"}) {
    EXPECT_EQ(output_of({.path = folder.write("a.c", wide), .encoding = encoding}), "1");
    EXPECT_EQ(output_of({.path = folder.write("a.py", "print('한글')"), .encoding = encoding}),
              "한글\n");
    EXPECT_EQ(
        output_of({.path = in_cp949("b.py", "# coding: cp949\nprint('@')"), .encoding = encoding}),
        "한글\n");
  }
  const auto unmarked = folder.write("b.c", wide.substr(2));
  EXPECT_THAT(error_from({.path = unmarked}), HasSubstr("--encoding utf-16le"));
  EXPECT_EQ(output_of({.path = unmarked, .encoding = "utf-16le"}), "1");
}

}  // namespace
}  // namespace judge::toolchain
