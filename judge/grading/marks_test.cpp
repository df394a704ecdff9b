#include "judge/grading/marks.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::grading {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class RosterMarks : public ::testing::Test {
 protected:
  void hand_in(const std::string& author, double score, const std::string& id = "") {
    Entry& entry = book.entries.emplace_back(Entry{
        author, {.problem = "hw3", .verdict = problem::Verdict::kWrongAnswer, .score = score}});
    if (!id.empty()) entry.hand_in.people = {{author, {id}}};
  }

  // The rows with their marks, or the error. Fills `absent` and `unplaced`.
  std::string marked(const std::string& roster) {
    choice.file = folder.write("roster.csv", roster);
    book.arrange();
    Marks marks;
    std::string rows =
        testing::error_of([&] { marks = place_marks(read_roster(choice, {"hw3"}), book); });
    if (rows != "no error") return rows;
    rows.clear();
    for (const SheetRow& row : marks.sheet.rows) rows += base::join(row, "|") + "\n";
    absent = marks.absent;
    lacks_members = marks.lacks_members;
    unplaced.clear();
    for (const auto& [author, reason] : marks.unplaced) unplaced.push_back(author + ": " + reason);
    return rows;
  }

  testing::Folder folder;
  RosterChoice choice;
  Gradebook book;
  std::vector<std::string> absent, unplaced;
  bool lacks_members = false;
};

TEST_F(RosterMarks, CanvasGetsOneAssignmentsColumnByItsOwnIds) {
  hand_in("leeann", 75, "canvas:101");
  hand_in("leeann (9)", 100, "canvas:9");
  hand_in("oh", 100, "canvas:103");
  const std::string roster =
      "\xEF\xBB\xBFStudent,ID,SIS Login ID,Section,Quiz 3 (3),HW 3 (77),Current Score\r\n"
      ",,,,,Manual Posting,\r\n    Points Possible,,,,5.00,\"10,00\",(read only)\r\n"
      "\"Lee, Ann\",101,alee,A,1,,9\r\n\"Lee, Ann\",102,al2,A,2,4.00,9\r\nOh,103,oh,A,,EX,\r\n";
  EXPECT_EQ(marked(roster),
            "Student|ID|SIS Login ID|Section|HW 3 (77)\n||||Manual Posting\n"
            "    Points Possible||||10,00\nLee, Ann|101|alee|A|7.5\nLee, Ann|102|al2|A|4.00\n"
            "Oh|103|oh|A|EX\n");
  EXPECT_THAT(absent, ElementsAre("Lee, Ann (al2)"));
  EXPECT_THAT(unplaced,
              ElementsAre("leeann (9): matches no one on the roster", HasSubstr("excused")));
  EXPECT_THAT(marked(base::replace_all(roster, "Points Possible", "")), HasSubstr("--points"));
  const std::string renamed = base::replace_all(roster, "HW 3", "Loops");
  EXPECT_THAT(marked(renamed), HasSubstr("--column and one of 'Quiz 3 (3)', 'Loops (77)'"));
  choice.column = "loops";
  EXPECT_THAT(marked(renamed), HasSubstr("|A|7.5\n"));
}

TEST_F(RosterMarks, MoodlesWorksheetIsFilledInAnyLanguage) {
  hand_in("Ann Lee", 50, "moodle:11");
  hand_in("Team Red", 100, "moodle:12");
  EXPECT_EQ(
      marked("Identifier,Full name,Group,Grade,Maximum Grade\nParticipant 11,Ann Lee,,,20.00\n"
             "Participant 12,Bo,,,20.00\nParticipant 13,Cy,Team Red,,20.00\n"),
      "Identifier|Full name|Group|Grade|Maximum Grade\nParticipant 11|Ann Lee||10|20.00\n"
      "Participant 12|Bo|||20.00\nParticipant 13|Cy|Team Red|20|20.00\n");
  EXPECT_THAT(
      marked(
          "식별자,전체 이름,상태,성적,최고 성적,변경 가능,수정\n참여자11,Ann Lee,제출,,20.00,예,-\n"
          "참여자12,Bo,제출,,20.00,예,-\n"),
      HasSubstr("참여자11|Ann Lee|제출|10|20.00|예|-\n참여자12|Bo|제출||20.00"));
}

TEST_F(RosterMarks, ATeachersOwnSheetMayHaveAnySeparatorATitleAndEmptyRows) {
  hand_in("hw3_00231234_홍길동", 25);
  hand_in("leeann", 100, "canvas:2");
  choice.points = 10;
  for (const std::string separator : {",", ";", "\t", "|"}) {
    EXPECT_EQ(marked(base::replace_all(
                  "Student list, spring\r\n~~\r\nNo~학번~이름\r\n\r\n1~20239999~Ann Lee\r\n"
                  "2~231234~\"홍 길동\"\r\n",
                  "~", separator)),
              (separator == "," ? "Student list| spring||\n" : "Student list, spring|||\n") +
                  std::string("No|학번|이름|hw3\n1|20239999|Ann Lee|10\n2|231234|홍 길동|") +
                  (separator == ";" ? "2,5\n" : "2.5\n"));
  }
  for (const std::string id : {"231234.0", "\"231,234\"", "2.31234E+05"}) {
    EXPECT_THAT(marked("id\n" + id + "\n"), ::testing::EndsWith("|2.5\n")) << id;
  }
  EXPECT_THAT(marked("a,b\n1,2\n"), HasSubstr("no row has a heading"));
  EXPECT_THAT(marked("name\n\xB1\xE6\n"), HasSubstr("--encoding cp949"));
  EXPECT_THAT(marked("name\n\"Ann\n"), HasSubstr("never closed"));
}

TEST_F(RosterMarks, AnAmbiguousMatchIsNeverGuessed) {
  for (const char* author : {"김민수", "20230003_이서연", "20230005_최", "20230005_최 (1)",
                             "20239999_정", "20230007_한"}) {
    hand_in(author, 100);
  }
  EXPECT_EQ(marked("id,name\n20230001,김민수\n20230002,김민수\n20230003,박\n20230004,이서연\n"
                   "20230005,최\n20230006,정\n20230007,한\n20230008,한\n"),
            "id|name|hw3\n20230001|김민수|\n20230002|김민수|\n20230003|박|\n20230004|이서연|\n"
            "20230005|최|\n20230006|정|\n20230007|한|100\n20230008|한|\n");
  EXPECT_THAT(absent, ElementsAre("정 (20230006)", "한 (20230008)"));
  EXPECT_THAT(unplaced, ::testing::SizeIs(5));
}

TEST_F(RosterMarks, ANameAmongOtherWordsOrASharedSurnameRaisesADoubt) {
  for (const char* author : {"20230001_Di_Fox_final", "20230003_Ed_Ng_final", "Lee"})
    hand_in(author, 100);
  EXPECT_EQ(marked("id,name,email\n20230001,Cy Wu,\n20230002,Di Fox,\n20230003,Ed Ng,\n"
                   "20230004,Ann Lee,lee@x.edu\n20230005,Bob Lee,\n"),
            "id|name|email|hw3\n20230001|Cy Wu||\n20230002|Di Fox||\n20230003|Ed Ng||100\n"
            "20230004|Ann Lee|lee@x.edu|\n20230005|Bob Lee||\n");
  EXPECT_THAT(unplaced, ElementsAre(HasSubstr("could be"), HasSubstr("could be")));
}

TEST_F(RosterMarks, GroupsWhoseNamesDifferOnlyInSignsAreKeptApart) {
  hand_in("Team 1-1", 100, "moodle:5");
  EXPECT_THAT(marked("Identifier,Full name,Group,Grade,Maximum Grade\n"
                     "Participant 11,Ann,Team 1-1,,20\nParticipant 12,Bo,Team 11,,20\n"),
              HasSubstr("Ann|Team 1-1|20|20\nParticipant 12|Bo|Team 11||20\n"));
}

TEST_F(RosterMarks, AGroupsMarkGoesToEachMemberThatTheRosterNames) {
  hand_in("team11", 50, "canvas:101");
  const std::string roster =
      "Student,ID,Section,HW 3 (77),Group\nPoints Possible,,,10,\n"
      "Ann,101,A,,Team 1-1\nBo,102,A,,Team 1-1\nCy,103,A,,Team11\n";
  EXPECT_THAT(marked(roster), ::testing::EndsWith("Ann|101|A|5\nBo|102|A|5\nCy|103|A|\n"));
  EXPECT_FALSE(lacks_members);
  EXPECT_THAT(marked(base::replace_all(roster, "Group", "Notes")), HasSubstr("5\nBo|102|A|\n"));
  EXPECT_TRUE(lacks_members);

  book.entries.clear();
  hand_in("hw3_1조", 100);
  hand_in("Red", 100);
  EXPECT_EQ(marked("이름,조\n김,1조\n이,1조\nRed,2조\n박,Red\n"),
            "이름|조|hw3\n김|1조|100\n이|1조|100\nRed|2조|\n박|Red|\n");
  EXPECT_THAT(unplaced, ElementsAre("Red: could be Red or 박"));
}

TEST_F(RosterMarks, AFilledColumnThatOnlyMentionsTheProblemIsNotOverwritten) {
  hand_in("Ann", 100);
  EXPECT_THAT(marked("name,HW3 late days\nAnn,2\n"), HasSubstr("--column"));
  EXPECT_EQ(marked("name,HW3\nAnn,2\n"), "name|HW3\nAnn|100\n");
}

TEST_F(RosterMarks, WorkThatWasNotJudgedIsNoZero) {
  book.entries = {{"ann", {.problem = "hw3"}}};
  EXPECT_EQ(marked("name\nAnn\n"), "name|hw3\nAnn|\n");
  EXPECT_THAT(unplaced, ElementsAre("ann: some of the work cannot be judged"));
}

}  // namespace
}  // namespace judge::grading
