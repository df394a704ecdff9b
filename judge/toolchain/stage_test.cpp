#include "judge/toolchain/stage.h"

#include "judge/toolchain/building_test.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

TEST_F(Building, AFoldersFilesAreBuiltTogether) {
  folder.write("p/main.c", printing_value("#include \"part/two.h\"\n#define VALUE two()"));
  folder.write("p/part/two.h", "int two(void);");
  folder.write("p/part/two.c", "#include \"two.h\"\nint two(void) { return 2; }");
  folder.write("p/notes.txt", "not code");
  EXPECT_EQ(output_of({.path = folder / "p"}), "2");
  folder.write("p/tool.py", "");
  EXPECT_THAT(error_from({.path = folder / "p"}), HasSubstr("mixes c and python"));
  EXPECT_EQ(output_of({.path = folder / "p/", .language = "c"}), "2");
}

TEST_F(Building, AFolderStartsAtItsEntry) {
  folder.write("p/a.py", "print('a')");
  folder.write("p/b.py", "import a; print('b')");
  EXPECT_EQ(output_of({.path = folder / "p"}), "a\n");
  folder.write("p/Main.py", "import b; print(__name__)");
  EXPECT_EQ(output_of({.path = folder / "p"}), "a\nb\n__main__\n");
  EXPECT_EQ(output_of({.path = folder / "p", .entry = "b.py"}), "a\nb\n");
  EXPECT_THAT(error_from({.path = folder / "p", .entry = "c.py"}), HasSubstr("c.py is missing"));
}

TEST_F(Building, AFoldersLinksMayNotLeaveItsRoot) {
  folder.write("package/p/main.py", "import shared");
  fs::create_symlink(folder.write("package/shared.py", "print(1)"), folder / "package/p/shared.py");
  EXPECT_THAT(output_of({.path = folder / "package/p", .header_root = folder / "package/p"}),
              HasSubstr("ModuleNotFoundError"));
  EXPECT_EQ(output_of({.path = folder / "package/p"}), "1\n");
  EXPECT_EQ(output_of({.path = folder / "package/p", .header_root = folder / "package"}), "1\n");
}

TEST_F(Building, AddedFilesJoinTheSourceAndReplaceItsOwn) {
  folder.write("kim/value.h", "#define VALUE 1");
  const Source source{
      .path = folder.write("kim/a.c", "#include \"value.h\"\nint f(void) { return VALUE; }"),
      .added_files = {
          folder.write("include/value.h", "#define VALUE 9"),
          folder.write("include/grader.c", printing_value("int f();\n#define VALUE f()"))}};
  EXPECT_EQ(output_of(source), "9");
}

TEST_F(Building, OnlyAPackagesFilesAreWorkingFiles) {
  const auto working_files = [&](const Source& source) {
    const Program program = build(source).program.value();
    Words files;
    for (const WorkingFile& file : program.working_files) {
      files.push_back(file.name.string() + "=" + file.contents.str());
    }
    return files;
  };
  folder.write("include/kit/value.h", "#define VALUE 1");
  folder.write("include/kit/words", "\xFF\xFE");
  folder.write("p/main.c", printing_value("#include \"kit/value.h\""));
  folder.write("p/notes.txt", "mine");
  Source source{.path = folder / "p", .added_files = {folder / "include/kit"}};
  EXPECT_THAT(working_files(source), ElementsAre("kit/words=\xFF\xFE"));
  source.from_problem = true;
  EXPECT_THAT(working_files(source), ElementsAre("notes.txt=mine", "kit/words=\xFF\xFE"));
}

TEST_F(Building, AFoldersOwnScriptsBuildAndRunIt) {
  folder.write("v/build", "#!/bin/sh\r\ncc -o tool tool.c\r\nchmod +x tool\r\n");
  folder.write("v/tool.c", printing_value("#define VALUE 4"));
  EXPECT_THAT(output_of({.path = folder / "v"}), HasSubstr("made no file named run"));
  folder.write("v/run", "\"$(dirname \"$0\")/tool\" | python3 -c 'print(int(input()) + 1)'");
  EXPECT_EQ(output_of({.path = folder / "v"}), "5\n");
  EXPECT_EQ(build({.path = folder / "v", .header_root = folder / "v"}).language, "c");
}

TEST_F(Building, AFileMayHaveAnyName) {
  for (const std::string& stem : Words{"-a, \"b\"\n@c*", "\xC7\xD1\xB1\xDB"}) {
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

}  // namespace
}  // namespace judge::toolchain
