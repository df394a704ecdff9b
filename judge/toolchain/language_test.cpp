#include "judge/toolchain/building_test.h"
#include "judge/toolchain/checkup.h"
#include "judge/toolchain/language_table.h"

namespace judge::toolchain {
namespace {

TEST(LanguageTable, KnowsExtensionsInAnyLetterCase) {
  const LanguageTable table("");
  for (const auto& [file, name] : {std::pair("a.c", "c"),
                                   {"a.C", "cpp"},
                                   {"A.CPP", "cpp"},
                                   {"a.cc", "cpp"},
                                   {"a.b.Py", "python"},
                                   {"풀이.JAVA", "java"},
                                   {"a.kt", "kotlin"},
                                   {"a.cs", "csharp"},
                                   {"a.txt", "none"},
                                   {"py", "none"}}) {
    EXPECT_EQ(table.name_for(file).value_or("none"), name) << file;
  }
}

TEST(LanguageTable, KnowsAliasesAndSuggestsNames) {
  const LanguageTable table("");
  EXPECT_EQ(table.find("C++").name, "cpp");
  EXPECT_EQ(table.find("node").name, "javascript");
  EXPECT_EQ(table.find("pypy3").dialect_name, "python");
  EXPECT_EQ(testing::error_of([&] { static_cast<void>(table.find("pyhton")); }),
            "unknown language 'pyhton'; did you mean 'python'?");
}

TEST(LanguageTable, EveryBuiltInLanguageHasASelfTestAndAnInstallCommand) {
  const LanguageTable table("");
  EXPECT_THAT(table.main_names(), ElementsAre("c", "cpp", "java", "kotlin", "python", "pypy",
                                              "javascript", "typescript", "csharp", "go", "rust"));
  for (const std::string& name : table.names()) {
    if (name == "script") continue;
    EXPECT_THAT(table.find(name).self_test, HasSubstr("2 * ")) << name;
    EXPECT_THAT(table.find(name).install, HasSubstr("install")) << name;
  }
}

TEST(LanguageTable, NamesTheLineOfAMistakeInTheUsersFile) {
  const testing::Folder folder;
  for (const auto& [text, error] : {
           std::pair("{\"cpp\": {\n\"flag\": \"-O3\"}}", "did you mean 'flags'?"),
           {"{\"cpp\": {\n\"flags\": 3}}", "flags"},
           {"{\"d\": {\n\"like\": \"cp\"}}", "names no language"},
           {"{\"d\": {\n\"like\": \"d\"}}", "leads back"},
           {"{\"cpp\": {\n\"run\": \"\"}}", "must not be empty"},
           {"{\"cpp\": {\n\"probe\": \"my.sh\"}}", "not built in"},
           {"{\n\"d\": {\"tool\": \"dmd\"}}", "run"},
       }) {
    const std::filesystem::path file = folder.write("languages.json", text);
    EXPECT_THAT(testing::error_of([&] { const LanguageTable table(file); }),
                AllOf(HasSubstr("languages.json:2:"), HasSubstr(error)));
  }
}

TEST(Expand, RepeatsAWordForEachValue) {
  const Variables variables = {{"none", {}}, {"two", {"a b", "{none}"}}};
  EXPECT_THAT(expand({"cc", "-I{two}/x", "-L{none}", "{"}, variables),
              ElementsAre("cc", "-Ia b/x", "-I{none}/x", "{"));
  EXPECT_THAT(testing::error_of([&] { static_cast<void>(expand({"{tow}"}, variables)); }),
              HasSubstr("unknown placeholder {tow}"));
}

TEST(IsOlder, ComparesNumberByNumber) {
  EXPECT_TRUE(is_older("1.9.2", "1.21"));
  EXPECT_TRUE(is_older("1.3.31", "1.7"));
  EXPECT_FALSE(is_older("3.11.7", "3.9"));
  EXPECT_FALSE(is_older("11.0.2", "11"));
  EXPECT_FALSE(is_older("", "11"));
  EXPECT_FALSE(is_older("1.0", ""));
}

TEST_F(Building, TheUsersFileChangesFlags) {
  folder.write("config/judge/languages.json", R"({"c": {"flags": "-DVALUE=7"}})");
  EXPECT_EQ(output_of({.path = folder.write("a.c", printing_value(""))}), "7");
}

TEST_F(Building, TheUsersFileAddsALanguage) {
  folder.write("config/judge/languages.json", R"({"sed": {
      "extensions": ".sed", "tool": "sed", "run": "{tool} -f {folder}/{entry}",
      "allowance": {"time_factor": 4}}})");
  const Build built = build({.path = folder.write("a.sed", "s/a/b/")});
  EXPECT_EQ(output_of(built, "cat\n"), "cbt\n");
  EXPECT_EQ(built.language, "sed");
  EXPECT_EQ(built.program->allowance.time_factor, 4);
}

}  // namespace
}  // namespace judge::toolchain
