#include "judge/toolchain/references.h"

#include "judge/toolchain/building_test.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

TEST_F(Building, OnlyTheHeadersItUsesCauseARebuild) {
  const Source source{.path = folder.write("a.c", printing_value("#include \"sub/one.h\""))};
  folder.write("sub/one.h", "#define NAME \"../two.h\"\n#include NAME\n");
  EXPECT_THAT(output_of(source), HasSubstr((folder / "sub/one.h").string() + ":"));

  folder.write("two.h", "#define VALUE 1\n");
  const Build first = build(source);
  ASSERT_EQ(output_of(first), "1");
  folder.write("unrelated.h", "#error");
  EXPECT_EQ(build(source).program->folder, first.program->folder);

  folder.write("two.h", "#define VALUE 2\n");
  EXPECT_EQ(output_of(source), "2");
}

TEST_F(Building, IncludeFoldersOfferHeadersWithoutExtensions) {
  folder.write("library/kit/all", "#include <kit/value.hpp>\n");
  folder.write("library/kit/value.hpp", "#define VALUE 3\n");
  const fs::path file = folder.write("work/a.c", printing_value("#include <kit/all>"));
  EXPECT_EQ(output_of({.path = file, .include_folders = {folder / "library"}}), "3");
  EXPECT_EQ(output_of({.path = file, .flags = {"-I", folder / "library"}}), "3");
}

TEST_F(Building, AStrangersSourceSeesOnlyItsAuthorsFiles) {
  folder.write("kim/common.h", "#define VALUE 4\n");
  const fs::path deep = folder.write("kim/week1/a.c", printing_value("#include \"../common.h\""));
  EXPECT_EQ(output_of({.path = deep, .header_root = folder / "kim"}), "4");
  EXPECT_THAT(output_of({.path = deep, .header_root = folder / "kim/week1"}),
              HasSubstr("common.h is hidden from the compiler"));

  const fs::path alone = folder.write("kim/b.c", printing_value("#include \"common.h\""));
  EXPECT_THAT(output_of({.path = alone, .header_root = alone}), HasSubstr("No such file"));

  folder.write("lee/helper.py", "print('copied')");
  const ScopedVariable path("PYTHONPATH", folder / "lee");
  const fs::path python =
      folder.write("kim/a.py", "import sys\nsys.path.append('../lee')\nimport helper");
  EXPECT_EQ(output_of({.path = python}), "copied\n");
  EXPECT_THAT(output_of({.path = python, .header_root = folder / "kim"}),
              HasSubstr("ModuleNotFoundError"));
}

TEST_F(Building, OnesOwnIncludesResolveAsOutside) {
  folder.write("lib/one.h", "#pragma once\nenum { kOne = 1 };\n");
  folder.write("lib/two.c", "#include \"one.h\"\nenum { kTwo = 2 };\n");
  folder.write("far/inner/four.h", "#include \"../eight.txt\"\nenum { kFour = 4 };\n");
  folder.write("far/eight.txt", "enum { kEight = 8 };\n");
  folder.write("path/sixteen.h", "enum { kSixteen = 16 };\n");
  folder.write("forced.h", "enum { kForced = 32 };\n");
  const fs::path file = folder.write(
      "work/a.c",
      printing_value("#include \"../lib/one.h\"\n#include \"" + (folder / "lib/two.c").string() +
                     "\"\n#include \"link/four.h\"\n#include <sixteen.h>\n"
                     "#define VALUE kOne + kTwo + kFour + kEight + kSixteen + kForced"));
  fs::create_directory_symlink("../far/inner", folder / "work/link");
  const ScopedVariable path("CPATH", folder / "path");
  const Source source{.path = file, .flags = {"-include", folder / "forced.h"}};
  EXPECT_EQ(output_of(source), "63");
  folder.write("lib/one.h", "\n#error mine\n");
  EXPECT_THAT(output_of(source),
              AllOf(HasSubstr((folder / "lib/one.h").string() + ":2:"), Not(HasSubstr("judge-src")),
                    Not(HasSubstr("judge-include"))));
}

TEST_F(Building, CaseFilesGoIntoNoProgram) {
  const fs::path answer = folder.write("1.out", "31337");
  fs::create_symlink("1.out", folder / "answer.h");
  for (const std::string& name : Words{"1.out", "answer.h", answer}) {
    const std::string text = "int value =\n#include \"" + name + "\"\n;\n#define VALUE value";
    EXPECT_THAT(output_of({.path = folder.write("a.c", printing_value(text)),
                           .case_files = [&] { return std::vector{answer}; }}),
                AllOf(HasSubstr("one of the problem's cases"), Not(HasSubstr("31337"))));
  }
}

class Hiding : public Building, public ::testing::WithParamInterface<exec::Level> {
 protected:
  void SetUp() override {
    level = GetParam();
    if (const auto obstacle = exec::obstacle_to(level)) GTEST_SKIP() << *obstacle;
  }
};

TEST_P(Hiding, ACompilerSeesNoAnswerAndNoOtherSolution) {
  for (const char* name : {"kim/1.out", "offered/01", "offered/other.c", "lee/secret.h"}) {
    folder.write(name, "31337");
  }
  fs::create_symlink("1.out", folder / "kim/answer.h");
  fs::create_symlink("../lee/secret.h", folder / "kim/link.h");
  fs::create_directory_symlink("../lee", folder / "kim/linked");
  folder.write("kim/own.h", "5");
  const auto including = [&](const std::string& name) {
    const std::string text = "int value =\n#include \"" + name + "\"\n;\n#define VALUE value";
    return output_of({.path = folder.write("kim/a.c", printing_value(text)),
                      .include_folders = {folder / "offered"},
                      .header_root = folder / "kim",
                      .case_files = [&] { return std::vector{folder / "kim/1.out"}; }});
  };
  EXPECT_EQ(including("own.h"), "5");
  for (const std::string& name :
       Words{"1.out", "01", "other.c", "answer.h", "link.h", "linked/secret.h", "../lee/secret.h",
             folder / "kim/1.out", folder / "lee/secret.h"}) {
    EXPECT_THAT(including(name), AllOf(HasSubstr("CE: "), Not(HasSubstr("31337")))) << name;
  }
  for (const std::string& name : Words{"1.out", folder / "kim/1.out"}) {
    const std::string text = "#define VALUE 0\n__asm__(\".incbin \\\"" + name + "\\\"\");";
    EXPECT_THAT(output_of({.path = folder.write("kim/a.c", printing_value(text))}),
                HasSubstr("file not found"));
  }
}

INSTANTIATE_TEST_SUITE_P(Levels, Hiding, ::testing::Values(exec::Level::kFull, exec::Level::kBasic),
                         [](const auto& test) { return std::string(name_of(test.param)); });

}  // namespace
}  // namespace judge::toolchain
