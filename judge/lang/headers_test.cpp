#include "judge/lang/headers.h"

#include "judge/lang/building_test.h"

namespace judge::lang {
namespace {

namespace fs = std::filesystem;

TEST(IncludedNames, ComeFromPreprocessorLines) {
  EXPECT_THAT(included_names("#include<a.h>\r\n /**/ # include \"b c.h\"\nputs(\"no.h\");\n"
                             "#define H \\\r\n \"d.h\"\n#if __has_include(<e>) && 1 < 2\n"),
              ElementsAre("a.h", "b c.h", "d.h", "e"));
}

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

TEST_F(Building, TheHeaderRootWidensAndNarrowsWhatIsSeen) {
  folder.write("kim/common.h", "#define VALUE 4\n");
  const fs::path deep = folder.write("kim/week1/a.c", printing_value("#include \"../common.h\""));
  EXPECT_EQ(output_of({.path = deep, .header_root = folder / "kim"}), "4");
  EXPECT_THAT(output_of({.path = deep}), HasSubstr("../common.h is hidden from the compiler"));

  const fs::path alone = folder.write("kim/b.c", printing_value("#include \"common.h\""));
  EXPECT_THAT(output_of({.path = alone, .header_root = alone}), HasSubstr("No such file"));
}

class Hiding : public Building, public ::testing::WithParamInterface<exec::Level> {
 protected:
  void SetUp() override {
    level = GetParam();
    if (const auto obstacle = exec::obstacle_to(level)) GTEST_SKIP() << *obstacle;
  }
};

TEST_P(Hiding, ACompilerSeesNoAnswerAndNoOtherSolution) {
  for (const char* name : {"kim/1.out", "kim/01", "kim/other.c", "lee/secret.h"}) {
    folder.write(name, "31337");
  }
  fs::create_symlink("1.out", folder / "kim/answer.h");
  fs::create_symlink("../lee/secret.h", folder / "kim/link.h");
  fs::create_directory_symlink("../lee", folder / "kim/linked");
  folder.write("kim/own.h", "5");
  const auto including = [&](const std::string& name) {
    const std::string text = "int value =\n#include \"" + name + "\"\n;\n#define VALUE value";
    return output_of({.path = folder.write("kim/a.c", printing_value(text))});
  };
  EXPECT_EQ(including("own.h"), "5");
  for (const std::string& name :
       Words{"1.out", "01", "other.c", "answer.h", "link.h", "linked/secret.h", "../lee/secret.h",
             folder / "kim/1.out"}) {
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
}  // namespace judge::lang
