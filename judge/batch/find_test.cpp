#include "judge/batch/find.h"

#include <sys/stat.h>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/testing/support.h"

namespace judge::batch {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::StartsWith;
using ::testing::UnorderedElementsAre;

class FindSubmissions : public ::testing::Test {
 protected:
  void add(const std::vector<std::string>& files) const {
    for (const std::string& file : files) folder.write(file, "");
  }
  void link(const std::string& name, const std::string& target) const {
    std::filesystem::create_directories((folder / name).parent_path());
    std::filesystem::create_symlink(target, folder / name);
  }

  // "path: problem by author in own files" for each submission; fills `ignored` and `warnings`.
  std::vector<std::string> find(const std::vector<std::string>& paths = {"class"}) {
    search.paths.clear();
    for (const std::string& path : paths) search.paths.push_back(folder / path);
    const Found found = find_submissions(search);
    const auto local = [&](const std::filesystem::path& path) {
      return path.lexically_relative(folder.path()).string();
    };
    std::vector<std::string> lines;
    for (const Submission& each : found.submissions) {
      lines.push_back(fmt::format("{}: {} by {} in {}", local(each.path),
                                  search.problems[each.problem].id, each.author,
                                  each.own_files.filename().string()));
    }
    ignored.clear();
    for (const auto& [path, reason] : found.ignored) ignored.push_back(local(path) + ": " + reason);
    warnings = found.warnings;
    return lines;
  }

  testing::Folder folder;
  Search search{.problems = {{"yut17825", folder / "class/problems/yut17825"}, {"sum", "missing"}}};
  std::vector<std::string> ignored;
  std::vector<std::string> warnings;
};

TEST_F(FindSubmissions, TheAuthorIsTheFirstFolderThatDoesNotNameTheProblemElseTheFile) {
  add({"class/student1/yut17825.cpp", "class/yut17825/student2.java", "class/BOJ_17825.cc",
       "class/백준/Gold/17825. 주사위 윷놀이/주사위 윷놀이.py", "class/SUM/kim/src/main.c"});
  EXPECT_THAT(
      find(),
      ElementsAre(
          "class/SUM/kim/src/main.c: sum by kim in kim",
          "class/BOJ_17825.cc: yut17825 by BOJ_17825 in BOJ_17825.cc",
          "class/student1/yut17825.cpp: yut17825 by student1 in student1",
          "class/yut17825/student2.java: yut17825 by student2 in student2.java",
          "class/백준/Gold/17825. 주사위 윷놀이/주사위 윷놀이.py: yut17825 by 백준 in 백준"));
  EXPECT_THAT(ignored, IsEmpty());
}

TEST_F(FindSubmissions, ThePathItselfOrItsParentMayNameTheProblem) {
  add({"sum/reference.c", "sum/accepted/slow.c", "sum/accepted/yut17825.c"});
  EXPECT_THAT(find({"sum/reference.c", "sum/accepted/", "sum"}),
              ElementsAre("sum/reference.c: sum by reference in reference.c",
                          "sum/accepted/slow.c: sum by slow in slow.c",
                          "sum/accepted/yut17825.c: yut17825 by yut17825 in yut17825.c"));
}

TEST_F(FindSubmissions, AProblemGivenOutrightTakesEverySource) {
  add({"class/kim.c", "class/lee/sum.c", "class/17825/park.c"});
  search.problems.resize(1);
  search.outright = true;
  EXPECT_THAT(find(), ElementsAre("class/kim.c: yut17825 by kim in kim.c",
                                  "class/lee/sum.c: yut17825 by lee in lee",
                                  "class/17825/park.c: yut17825 by park in park.c"));
}

TEST_F(FindSubmissions, WhatLooksLikeAnAttemptIsListedWithItsReason) {
  add({"class/kim/notes.py", "class/kim/sum_17825.c", "class/kim/sum.zip", "class/kim/.sum.c",
       "class/problems/yut17825/checker.cpp", "class/kim/sum.h", "class/kim/sum.md",
       "class/kim/._sum.c", "class/.git/sum.c", "class/kim/sum.c~", "class/photo.gif"});
  ASSERT_EQ(::mkfifo((folder / "class/kim/sum.c").c_str(), 0600), 0);
  EXPECT_THAT(find(), IsEmpty());
  EXPECT_THAT(ignored,
              UnorderedElementsAre(
                  StartsWith("class/kim/notes.py: matches no problem"),
                  StartsWith("class/kim/sum_17825.c: matches 2 problems (yut17825, sum)"),
                  StartsWith("class/kim/sum.zip: '.zip' is not the extension of a language"),
                  "class/kim/.sum.c: a hidden file", "class/kim/sum.c: not a regular file",
                  StartsWith("class/problems/yut17825: the folder of the problem yut17825")));
}

TEST_F(FindSubmissions, LinksAreFollowedOnlyWithinTheAuthorsFolder) {
  add({"class/kim/sum.c", "class/lee/work.txt", "class/sum/park.c", "outside.c"});
  link("class/lee/sum.c", "work.txt");
  link("class/choi/sum.c", "../kim/sum.c");
  link("class/choi/sum.py", "../../outside.c");
  link("class/choi/sum.cc", "sum.cc");
  link("class/sum/han.c", "park.c");
  link("class/oh", "kim");
  link("class/kim/loop", "..");
  EXPECT_THAT(find(), ElementsAre(StartsWith("class/kim/sum.c"), StartsWith("class/lee/sum.c"),
                                  StartsWith("class/sum/park.c")));
  EXPECT_THAT(ignored, ::testing::AllOf(::testing::SizeIs(6), ::testing::Each(HasSubstr("link"))));
  EXPECT_THAT(find({"class/choi/sum.c"}), IsEmpty());
}

TEST_F(FindSubmissions, AnIncludeFolderHoldsNoSubmissions) {
  add({"class/kim/sum.c", "class/lee/sum.c", "class/library/sum.c"});
  search.include_folders = {folder / "class/library"};
  EXPECT_THAT(find(), ::testing::SizeIs(2));
  EXPECT_THAT(ignored, ElementsAre("class/library: an --include folder"));
  search.include_folders = {folder.path()};
  EXPECT_THAT(testing::error_of([&] { find(); }), HasSubstr("could include each other's files"));
}

TEST_F(FindSubmissions, WarnsWhenFilesOfSeveralFoldersCountAsOneAuthor) {
  add({"class/kim/sum.c", "class/lee/sum.c"});
  find();
  EXPECT_THAT(warnings, IsEmpty());
  find({"class/kim", "class/lee"});
  EXPECT_THAT(warnings, ElementsAre(HasSubstr("count as one author, 'sum'")));
}

TEST_F(FindSubmissions, AMissingPathIsAnError) {
  EXPECT_THAT(testing::error_of([&] { find({"clas"}); }),
              HasSubstr("clas: cannot read this: No such file or directory"));
}

}  // namespace
}  // namespace judge::batch
