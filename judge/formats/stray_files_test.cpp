#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

class StrayFiles : public ReaderTest {
 protected:
  StrayFiles() {
    folder.write("p/1.in", "");
    folder.write("p/1.out", "42\n");
  }

  [[nodiscard]] std::string error_beside(const std::string& name, const std::string& text) const {
    const std::filesystem::path file = folder.write("p/" + name, text);
    std::string message = error("p");
    std::filesystem::remove(file);
    return message;
  }
};

TEST_F(StrayFiles, NamesSettingsThatWereSavedUnderAnotherName) {
  for (const std::string name :
       {"problem.json.txt", "Problem.JSON.TXT", "problem (1).json", "problem - 복사본.json",
        "problem.json.json", "problem.jsonc", "io.spec.txt", "problem.yaml.txt", "problem.yml",
        "problem(2).xml", "init.yaml"}) {
    EXPECT_THAT(error_beside(name, ""), HasSubstr(name + ": this file is not read")) << name;
  }
  for (const char* name : {"problem.txt", "problem.json.bak", "problems.json", "iostream.spec"}) {
    EXPECT_EQ(error_beside(name, ""), "no error") << name;
  }
  folder.write("p/problem.json", R"({"format": 1})");
  touch({"p/problem (1).json"});
  EXPECT_THAT(read("p").warnings, ElementsAre(HasSubstr("problem (1).json: not used")));
}

TEST_F(StrayFiles, RefusesOtherSystemsSettingsUntilThereIsAManifest) {
  EXPECT_THAT(error_beside("task.yaml", "time_limit: 1"), HasSubstr("settings of CMS"));
  EXPECT_THAT(error_beside("testdata/config.yaml", "time: 1s"), HasSubstr("settings of Hydro"));
  EXPECT_THAT(error_beside("problem.conf", ""), HasSubstr("settings of UOJ"));
  EXPECT_EQ(error_beside("config.yaml", "theme: dark"), "no error");
  folder.write("aplusb/info.toml", "timelimit = 2.0");
  EXPECT_THAT(error("aplusb"), HasSubstr("info.toml: these are the settings of Library Checker"));
  folder.write("p/problem.json", R"({"format": 1})");
  EXPECT_EQ(error_beside("problem.conf", ""), "no error");
}

TEST_F(StrayFiles, TakesATestlibChecker) {
  folder.write("p/check.py", "a script of the user's");
  folder.write("p/check.cpp", "int main(int n, char** a) { registerTestlibCmd(n, a); }");
  EXPECT_EQ(std::get<problem::ProgramChecker>(read("p").checker).program.path,
            folder / "p/check.cpp");
}

TEST_F(StrayFiles, JudgesBesideAnotherCheckerOnlyWhenToldHow) {
  folder.write("p/checker.py", "");
  EXPECT_EQ(run_printing("41", "p"), 2);
  EXPECT_EQ(run_printing("41", "p", "--checker p/checker.py"), 0);
  EXPECT_FALSE(read_problem(folder / "p", folder / "p/checker.py").missing_checker);
  folder.write("p/problem.json", R"({"format": 1})");
  EXPECT_TRUE(read("p").missing_checker);
  folder.write("p/problem.json", R"({"format": 1, "checker": "tokens"})");
  EXPECT_EQ(run_printing("41", "p"), 1);
}

}  // namespace
}  // namespace judge::formats
