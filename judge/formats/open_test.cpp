#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

class Open : public ReaderTest {
 protected:
  [[nodiscard]] SearchPath search() const { return {folder / "first", folder / "second"}; }
  [[nodiscard]] std::string error_opening(const std::string& name) const {
    return testing::error_of([&] { (void)open_problem(name, search()); });
  }
};

TEST_F(Open, FindsAnIdInAnyLetterCaseInTheEarliestFolder) {
  touch({"first/Sum/a.in", "second/sum/b.in", "second/boj/1000/c.in"});
  EXPECT_THAT(case_names(open_problem("sum", search())), ElementsAre("a"));
  EXPECT_EQ(open_problem("boj/1000", search()).id, "1000");
}

TEST_F(Open, ListsOnlyProblemsAndEachIdOnce) {
  touch({"first/sum/1.in", "first/notes/todo.txt", "first/README.md", "second/SUM/1.in",
         "second/packed.zip"});
  std::vector<std::string> ids;
  for (const Listed& listed : list_problems(search())) ids.push_back(listed.id);
  EXPECT_THAT(ids, ElementsAre("sum", "packed"));
}

TEST_F(Open, SuggestsTheNearestId) {
  touch({"first/bowling/1.in"});
  EXPECT_EQ(error_opening("bowlng"),
            "no problem or folder is named 'bowlng'; did you mean 'bowling'?");
  EXPECT_THAT(error_opening("zzz"), HasSubstr("'judge list' shows the ids"));
}

TEST_F(Open, APathBeatsAnIdUnlessItIsNoProblem) {
  touch({"first/sum/id.in", "first/max/id.in", "here/sum/path.in", "here/max"});
  const std::filesystem::path before = std::filesystem::current_path();
  std::filesystem::current_path(folder / "here");
  EXPECT_THAT(case_names(open_problem("sum", search())), ElementsAre("path"));
  EXPECT_THAT(case_names(open_problem("max", search())), ElementsAre("id"));
  std::filesystem::current_path(before);
}

TEST_F(Open, SaysWhatAProblemLooksLike) {
  touch({"a.cpp", "a.out.txt"});
  EXPECT_THAT(error(), HasSubstr("this folder is not a problem"));
  EXPECT_THAT(error("a.cpp"), HasSubstr("a.cpp: this file is not a problem"));
}

TEST_F(Open, AnAddedSpecLeavesAPackageOrAPlainFolderItsCases) {
  touch({"plain/test/1.in", "plain/test/1.out", "kattis/data/secret/1.in"});
  folder.write("kattis/problem.yaml", "");
  for (const std::string name : {"plain", "kattis"}) {
    folder.write(name + "/io.spec", "n: 1..9\n");
    const problem::Problem problem = read(name);
    EXPECT_TRUE(problem.spec) << name;
    EXPECT_EQ(problem.cases.size(), 1U) << name;
  }
}

TEST_F(Open, KnowsAPackageByItsFileInAnyLetterCase) {
  touch({"data/secret/1.in"});
  folder.write("Problem.YAML", "name: Sum");
  EXPECT_EQ(read().title, "Sum");
}

TEST_F(Open, RefusesAPackageWithALinkThatLeadsOutOfIt) {
  touch({"outside.txt", "p/data/sample/1.in", "p/data/secret/2.ans"});
  folder.write("p/problem.yaml", "");
  std::filesystem::create_symlink("../sample/1.in", folder / "p/data/secret/1.in");
  EXPECT_THAT(case_names(read("p")), ElementsAre("sample/1", "secret/1"));
  std::filesystem::create_symlink("../../../outside.txt", folder / "p/data/secret/2.in");
  EXPECT_THAT(error("p"), HasSubstr("2.in: this link leads out of the package"));
}

}  // namespace
}  // namespace judge::formats
