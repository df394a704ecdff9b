#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

namespace fs = std::filesystem;

class Links : public ReaderTest {
 protected:
  void SetUp() override { touch({"common/v.h", "common/v.cpp", "private.txt"}); }

  void link(const std::string& name, const std::string& target) const {
    fs::create_directories((folder / name).parent_path());
    fs::create_symlink(folder / target, folder / name);
  }

  static void expect_own_copy(const fs::path& file, const std::string& text) {
    EXPECT_FALSE(fs::is_symlink(file));
    EXPECT_EQ(base::read_file(file), text);
  }
};

TEST_F(Links, AKattisPackageSharesItsContestsCode) {
  folder.write("p/problem.yaml", "");
  touch({"p/input_validators/v/v.cpp"});
  link("p/input_validators/v/v.h", "common/v.h");
  link("p/input_validators/w", "common");
  link("p/problem_statement/logo.png", "private.txt");  // Nothing reads it.
  const problem::Problem problem = read("p");
  expect_own_copy(problem.validators.at(0).program.path / "v.h", "common/v.h");
  expect_own_copy(problem.validators.at(1).program.path / "v.cpp", "common/v.cpp");
}

TEST_F(Links, SoDoPolygonAndTestcaseAc) {
  folder.write("p/problem.xml", R"(<problem><judging><testset><time-limit>1000</time-limit>
      <memory-limit>67108864</memory-limit></testset></judging>
      <files><resources><file path="files/testlib.h"/></resources></files>
      <assets><checker><source path="check.cpp"/></checker></assets></problem>)");
  link("p/files/testlib.h", "common/v.h");
  link("p/check.cpp", "common/v.cpp");
  touch({"t/correct.cpp", "t/checker.cpp", "t/sample_1.in"});
  link("t/testlib.h", "common/v.h");
  for (const char* name : {"p", "t"}) {
    const problem::Problem problem = read(name);
    const auto& checker = std::get<problem::ProgramChecker>(problem.checker);
    expect_own_copy(checker.program.include_folders.at(0) / "testlib.h", "common/v.h");
  }
}

TEST_F(Links, NothingElseIsShownFromOutside) {
  folder.write("p/problem.yaml", "");
  touch({"p/data/secret/1.in"});
  const std::vector<std::pair<std::string, std::string>> links = {
      {"data/sample/1.in", "private.txt"},
      {"data/secret/1.ans", "common/v.h"},
      {"data/secret/1.files/deep/a.h", "common/v.h"},
      {"data/secret/1.files/more", "common"},
      {"problem_statement/problem.md", "private.txt"},
      {"include/cpp/v.h", "common/v.h"},
      {"include/default", "common"},
      {"io.spec", "private.txt"},
      {"submissions/accepted/a.py", "private.txt"},
      {"input_validators/v/v.cpp", "private.txt"}};
  for (const auto& [name, target] : links) {
    link("p/" + name, target);
    EXPECT_THAT(error("p"), HasSubstr("this link leads out of the package")) << name;
    fs::remove(folder / "p" / name);
    ASSERT_EQ(error("p"), "no error") << name;
  }
}

}  // namespace
}  // namespace judge::formats
