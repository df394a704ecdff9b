#include "judge/grading/find.h"

#include <sys/stat.h>

#include <fmt/core.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::grading {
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

  // "path: problem by author in own files" for each submission; fills `ignored`.
  std::vector<std::string> find(const std::vector<std::string>& paths = {"class"}) {
    search.paths.clear();
    for (const std::string& path : paths) search.paths.push_back(folder / path);
    const FoundSubmissions found = find_submissions(search);
    const auto local = [&](const std::filesystem::path& path) {
      return path.lexically_relative(folder.path()).string();
    };
    std::vector<std::string> lines;
    for (const Submission& each : found.submissions) {
      lines.push_back(fmt::format("{}: {} by {} in {}", local(each.shown),
                                  search.problems[each.problem].id, each.author,
                                  each.own_files.filename().string()));
    }
    ignored.clear();
    for (const auto& [path, reason] : found.ignored) ignored.push_back(local(path) + ": " + reason);
    return lines;
  }

  std::vector<std::string> authors(const std::vector<std::string>& paths = {"class"}) {
    std::vector<std::string> names;
    for (const std::string& line : find(paths)) names.push_back(base::split_words(line).at(3));
    return names;
  }

  testing::Folder folder;
  SubmissionSearch search{
      .problems = {{"yut17825", folder / "class/problems/yut17825"}, {"sum", "missing"}}};
  std::vector<std::string> ignored;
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
  add({"class/kim/notes.py", "class/kim/sum_17825.c", "class/kim/sum.pas", "class/kim/.sum.c",
       "class/problems/yut17825/checker.cpp", "class/kim/sum.h", "class/kim/sum.md",
       "class/kim/._sum.c", "class/.git/sum.c", "class/kim/sum.c~", "class/photo.gif"});
  ASSERT_EQ(::mkfifo((folder / "class/kim/sum.c").c_str(), 0600), 0);
  EXPECT_THAT(find(), IsEmpty());
  EXPECT_THAT(ignored,
              UnorderedElementsAre(
                  StartsWith("class/kim/notes.py: matches no problem"),
                  StartsWith("class/kim/sum_17825.c: matches 2 problems (yut17825, sum)"),
                  StartsWith("class/kim/sum.pas: '.pas' is not the extension of a language"),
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

TEST_F(FindSubmissions, AFolderThatNamesTheProblemAndMoreCanBeAnAuthors) {
  add({"class/sum-ann/src/main.py", "class/sum-bo/src/main.py", "class/sum-cy/adder.py",
       "class/sum-di/main.py", "class/sum-di/old.py", "class/17825-ed/main.py"});
  EXPECT_THAT(authors(),
              ElementsAre("sum-ann", "sum-bo", "sum-cy", "sum-di", "sum-di", "17825-ed"));
}

TEST_F(FindSubmissions, AFolderOfSeveralPeopleIsNoAuthor) {
  add({"class/sum-a/kim.c", "class/sum-a/lee.c", "class/sum-b/kim/main.c", "class/sum-b/oh/main.c",
       "class/17825-submissions/17825-ann/main.c", "class/17825-submissions/17825-bo/main.c"});
  EXPECT_THAT(authors(),
              ElementsAre("lee", "oh", "sum-a/kim", "sum-b/kim", "17825-ann", "17825-bo"));
}

TEST_F(FindSubmissions, PathsGivenSideBySideAreNotMerged) {
  add({"class/kim/sum.c", "class/lee/sum.c", "a/sum/oh.c", "a/sum/ryu.c", "b/oh/sum.c"});
  EXPECT_THAT(authors({"class/kim", "class/lee"}), ElementsAre("kim", "lee"));
  EXPECT_THAT(authors({"class/kim/sum.c", "class/lee/sum.c"}), ElementsAre("kim", "lee"));
  EXPECT_THAT(authors({"a", "b"}), ElementsAre("a/oh", "b/oh", "ryu"));
}

TEST_F(FindSubmissions, OneAuthorsFilesStayTogether) {
  add({"class/kim/sum.c", "class/sum/kim.py", "class/BOJ_17825/kim.c", "class/kim/17825.py"});
  EXPECT_THAT(authors(), ElementsAre("kim", "kim", "kim", "kim"));
}

TEST_F(FindSubmissions, AHelperFileIsPartOfItsProgram) {
  add({"class/kim/helper.py", "class/sum/lee/helper.py"});
  folder.write("class/kim/sum.py", "import helper\n");
  folder.write("class/sum/lee/main.py", "import helper\n");
  EXPECT_THAT(find(),
              ElementsAre(StartsWith("class/kim/sum.py"), StartsWith("class/sum/lee/main")));
  EXPECT_THAT(ignored, IsEmpty());
}

TEST_F(FindSubmissions, AProgramIsNoHelperOfWhatTestsIt) {
  add({"class/ann/sum.py", "class/bo/sum/adder.py"});
  folder.write("class/ann/check_sum.py", "import sum\n");
  folder.write("class/bo/sum/test_adder.py", "import adder\n");
  folder.write("class/cy/sum/Adder.java", "class Adder { public static void main(String[] a) {} }");
  folder.write("class/cy/sum/Try.java",
               "class Try { public static void main(String[] a) { Adder.main(a); } }");
  folder.write("class/di/sum/add.py", "print(input())\n");
  folder.write("class/di/sum/check.py", "import add\n");
  EXPECT_THAT(authors(), ElementsAre("ann", "ann", "bo", "bo", "cy", "cy", "di", "di"));
}

TEST_F(FindSubmissions, WhatAFileImportsNeverDecidesWhoseItIs) {
  add({"a/sum-x/kim.py", "a/sum-x/solution.py", "a/sum-y/park.py", "b/sum/kim.py", "b/sum/park.py",
       "c/sum-late/lee.py", "c/sum-ontime/kim.py"});
  folder.write("a/sum-x/lee.py", "import kim\n");
  folder.write("b/sum/main.py", "import kim, park\n");
  EXPECT_THAT(authors({"a"}), ElementsAre("kim", "lee", "park", "solution"));
  EXPECT_THAT(find({"b"}), ::testing::Each(::testing::EndsWith(".py")));
  EXPECT_THAT(authors({"b/sum"}), ElementsAre("kim", "main", "park"));
  EXPECT_THAT(authors({"c"}), ElementsAre("kim", "lee"));
}

TEST_F(FindSubmissions, AFolderAroundTheClassIsNoAuthorAndPeersAreTakenAlike) {
  add({"a/sum/submissions/ann.py", "a/sum/submissions/bo.py", "b/cs101/sum-ann/src/main.py",
       "b/cs101/sum-bo/src/main.py", "c/sum-ann/adder.py", "c/sum-ann/scratch.py",
       "c/sum-bo/adder.py", "d/sum_20230001_김/a.c", "d/sum_20230001_김/b.c",
       "d/sum_20230002_이/c.c", "d/sum_20230002_이/d.c"});
  EXPECT_THAT(authors({"a"}), ElementsAre("ann", "bo"));
  EXPECT_THAT(authors({"b"}), ElementsAre("sum-ann", "sum-bo"));
  EXPECT_THAT(authors({"c"}), ElementsAre("sum-ann", "sum-ann", "sum-bo"));
  EXPECT_THAT(authors({"d"}), ElementsAre("sum_20230001_김", "sum_20230001_김", "sum_20230002_이",
                                          "sum_20230002_이"));
}

TEST_F(FindSubmissions, AFolderNamedLikeItsNeighboursIsAnAuthorAsTheyAre) {
  search.problems = {{"hw3", "missing"}};
  search.outright = true;
  add({"class/s_1/a.c", "class/s_2/b.c", "class/s_3/c.c", "class/s_3/d.c"});
  EXPECT_THAT(authors(), ElementsAre("s_1", "s_2", "s_3", "s_3"));
}

TEST_F(FindSubmissions, AProblemDoesNotClaimAStudentOfItsName) {
  search.problems = {{"max", "missing"}, {"sum", "missing"}};
  add({"a/Max/sum.py", "a/Max/max.py", "a/kim/sum.py", "b/sum/max.py", "b/sum/kim.py",
       "b/max/max/main.py", "b/max/kim/main.py", "c/Max/adder.py", "c/kim/main.py"});
  EXPECT_THAT(find({"a"}),
              ElementsAre("a/Max/max.py: max by Max in Max", "a/Max/sum.py: sum by Max in Max",
                          "a/kim/sum.py: sum by kim in kim"));
  EXPECT_THAT(authors({"b"}), ElementsAre("kim", "max", "kim", "max"));
  search.outright = true;
  EXPECT_THAT(authors({"c"}), ElementsAre("Max", "kim"));
}

TEST_F(FindSubmissions, WhatToolsMadeIsNoSubmission) {
  add({"class/kim/main.py", "class/kim/env3/pyvenv.cfg", "class/kim/env3/lib/python3/six.py",
       "class/kim/node_modules/a/index.js", "class/kim/build/made.c", "class/__MACOSX/kim/main.py",
       "class/bin/main.py", "class/lee/venv/adder.py", "class/oh/README.md"});
  search.outright = true;
  EXPECT_THAT(authors(), ElementsAre("bin", "kim", "lee"));
  EXPECT_THAT(
      ignored,
      ElementsAre(StartsWith("class/kim/build: made by"), StartsWith("class/kim/env3: made by"),
                  StartsWith("class/kim/node_modules: made by"), "class/oh: holds no program"));
}

TEST_F(FindSubmissions, WhatTheTeacherHandedOutIsNoSubmission) {
  for (const std::string author : {"ann", "bo", "cy"}) {
    folder.write("class/" + author + "/lecture.py", author == "bo" ? "print(1)\r\n" : "print(1)\n");
    if (author != "cy") folder.write("class/" + author + "/mine.py", "# " + author);
  }
  search.outright = true;
  EXPECT_THAT(find(), ElementsAre(StartsWith("class/ann/mine.py"), StartsWith("class/bo/mine.py")));
  EXPECT_THAT(ignored, ::testing::Each(HasSubstr("lecture.py: handed out")));
  search.handouts = {folder.write("given/any.py", "# ann\n").parent_path()};
  EXPECT_THAT(authors(), ElementsAre("ann", "bo", "bo", "cy"));
}

TEST_F(FindSubmissions, AMissingPathIsAnError) {
  EXPECT_THAT(testing::error_of([&] { find({"clas"}); }),
              HasSubstr("clas: cannot read this: No such file or directory"));
}

}  // namespace
}  // namespace judge::grading
