#include <array>

#include "judge/base/text.h"
#include "judge/formats/reader_test.h"

namespace judge::formats {
namespace {

constexpr std::string_view kPolygonXml = R"(<problem>
<names><name language="korean" value="합"/><name language="english" value="Sum"/></names>
<judging input-file="in.txt" output-file=""><testset name="tests">
  <time-limit>1500</time-limit><memory-limit>67108864</memory-limit><test-count>3</test-count>
  <input-path-pattern>tests/%02d</input-path-pattern>
  <answer-path-pattern>tests/%02d.a</answer-path-pattern>
  <tests>
    <test method="manual" group="a" points="10"/>
    <test method="manual" sample="true" group="a" points="20"/>
    <test method="generated" cmd="gen -n 5" group="b" points="70"/>
  </tests>
  <groups>
    <group name="a" points-policy="each-test"/>
    <group name="b" points-policy="complete-group">
      <dependencies><dependency group="a"/></dependencies></group>
  </groups>
</testset></judging>
<files><resources><file path="files/testlib.h"/></resources>
  <executables><executable><source path="files/gen.py" type="python.pypy3"/></executable></executables>
</files>
<assets>
  <checker name="std::rcmp6.cpp" type="testlib"><source path="files/check.cpp"/></checker>
  <solutions>
    <solution tag="main"><source path="solutions/main.cpp"/></solution>
    <solution tag="do-not-run"><source path="solutions/gone.cpp"/></solution>
    <solution tag="accepted"><source path="solutions/slow.cpp"/>
      <extra-tags><extra-tag group="b" tag="time-limit-exceeded"/></extra-tags></solution>
  </solutions>
</assets></problem>)";

class Polygon : public ReaderTest {
 protected:
  void SetUp() override {
    touch({"tests/01", "tests/01.a", "tests/02", "files/testlib.h", "files/gen.py",
           "files/check.cpp", "solutions/main.cpp", "solutions/slow.cpp"});
    folder.write("problem.xml", kPolygonXml);
  }
};

TEST_F(Polygon, ReadsLimitsAndTests) {
  const problem::Problem problem = read();
  EXPECT_EQ(problem.title, "Sum");
  EXPECT_EQ(problem.reads, "in.txt");
  EXPECT_EQ(std::get<base::Duration>(problem.time_limit), std::chrono::milliseconds(1500));
  EXPECT_EQ(problem.memory_bytes, 64 * base::kMiB);
  EXPECT_THAT(case_names(problem), ElementsAre("2", "1", "3"));
  const auto& recipe = std::get<problem::GeneratorRecipe>(problem.cases[2].input);
  EXPECT_THAT(recipe.arguments, ElementsAre("-n", "5"));
  EXPECT_EQ(recipe.generator.language, "pypy");
  EXPECT_THAT(problem.warnings, IsEmpty());
}

TEST_F(Polygon, ReadsGroupsPointsAndDependencies) {
  const std::vector<problem::Group> groups = read().groups;
  ASSERT_EQ(groups.size(), 3U);
  EXPECT_EQ(groups[0].points, 100);
  EXPECT_EQ(groups[1].aggregation, problem::Aggregation::kSum);
  EXPECT_EQ(groups[2].aggregation, problem::Aggregation::kAllOrNothing);
  EXPECT_EQ(groups[2].points, 70);
  EXPECT_THAT(groups[2].depends, ElementsAre(1));
}

TEST_F(Polygon, AnExtraTagSpeaksForItsGroupAlone) {
  const problem::Problem problem = read();
  ASSERT_EQ(problem.solutions.size(), 2U);
  const std::vector<problem::Promise>& promises = problem.solutions[1].promises;
  EXPECT_THAT(promises.at(0).permitted, IsEmpty());
  EXPECT_THAT(promises.at(1).cases.value(), ElementsAre(2));
  EXPECT_THAT(promises.at(1).required, ElementsAre(problem::Verdict::kTimeLimit));
  EXPECT_THAT(promises.at(2).cases.value(), ElementsAre(0, 1));
  EXPECT_THAT(promises.at(2).permitted, ElementsAre(problem::Verdict::kAccepted));
}

TEST_F(Polygon, BuildsAStandardCheckerIfItCanAndElseSaysWhatStandsIn) {
  EXPECT_THAT(std::get<problem::ProgramChecker>(read().checker).program.include_folders,
              ElementsAre(folder / "files"));
  std::filesystem::remove(folder / "files/check.cpp");
  const problem::Problem problem = read();
  EXPECT_NEAR(std::get<problem::BuiltinChecker>(problem.checker).tolerance.value().absolute.value(),
              1e-6, 1e-14);
  EXPECT_THAT(problem.warnings, ElementsAre(HasSubstr("stands in for std::rcmp6.cpp")));
}

TEST_F(Polygon, ReadsEachValidatorOnce) {
  const std::string validator = R"(<validator><source path="files/gen.py"/></validator>)";
  folder.write("problem.xml",
               base::replace_all(kPolygonXml, "<assets>", "<assets>" + validator + validator));
  EXPECT_EQ(read().validators.size(), 2U);
}

TEST_F(Polygon, RefusesWhatIsBrokenOrUnsupportedAtItsLine) {
  const std::vector<std::array<std::string, 3>> refusals = {
      {"<judging", R"(<judging run-count="2")", "problem.xml:3: <judging> has a run-count"},
      {"in.txt", "../in.txt", "must have a file's name as its input-file"},
      {"1500", "soon", "problem.xml:4: <time-limit> has 'soon' where a number"},
      {">3<", ">4<", "is 4, but <tests> lists 3"},
      {"%02d.a", "%s%n", "must have %d"},
      {"tests/%02d<", "../%02d<", "which is not inside the package"},
      {"gen -n", "other -n", "needs the generator 'other'"},
      {R"(cmd="gen -n 5")", "", "its file tests/03 is missing"},
      {R"(dependency group="a")", R"(dependency group="b")", "form a cycle"},
      {"main.cpp", "lost.cpp", "names solutions/lost.cpp, which is missing"},
      {R"(tag="main")", R"(tag="lucky")", "has the tag 'lucky', which is not supported"},
      {"</assets>", "<scorer/></assets>", "<scorer> is not supported"},
      {"</assets>", "", "this is not valid XML"},
  };
  for (const auto& [from, to, message] : refusals) {
    folder.write("problem.xml", base::replace_all(kPolygonXml, from, to));
    EXPECT_THAT(error(), HasSubstr(message));
  }
}

}  // namespace
}  // namespace judge::formats
