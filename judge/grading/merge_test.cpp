#include <cstdlib>

#include <yaml-cpp/yaml.h>

#include "judge/base/text.h"
#include "judge/grading/classroom_test.h"

namespace judge::grading {
namespace {

using ::testing::HasSubstr;

class MergeCommandTest : public Classroom {
 protected:
  MergeCommandTest() { add_students(); }

  static std::string quoted_source(std::string_view path) {
    return base::shell_quote(testing::source_path(path).native());
  }

  // The error that merging gives after `script`, with shard 1/2 in 1.json.
  std::string refusal(const std::string& script, const std::string& files = "1.json 2.json") const {
    const testing::Finished merged =
        folder.shell("[[ -e 1.json ]] || judge grade class --shard 1/2 --json >1.json\n" + script +
                     "\njudge merge " + files + " --csv grades.csv");
    EXPECT_EQ(merged.exit_code, 2) << script;
    EXPECT_FALSE(std::filesystem::exists(folder / "grades.csv")) << script;
    return unwrapped(merged.err);
  }

  // Lays the folder out as the pipelines in docs/ci expect, and returns a single run's CSV.
  std::string prepare_pipeline() const {
    return folder
        .shell(
            "mv class submissions; mkdir -p judge/scripts\n"
            "ln -s \"$(command -v judge)\" judge/scripts/judge\n"
            "judge grade submissions --csv single.csv >/dev/null; cat single.csv")
        .out;
  }
};

TEST_F(MergeCommandTest, ShardsMergeToASingleRunsResults) {
  const std::string single = without_measurements(folder.shell("judge grade class --json").json());
  const testing::Finished merged = folder.shell(
      "for i in 1 2 3 4; do judge grade class --shard $i/4 --json >$i.json; echo -n $? >>codes; "
      "done\n"
      "judge merge 3.json 1.json 4.json 2.json --json --junit r.xml --html r.html");
  EXPECT_EQ(without_measurements(merged.json()), single);
  EXPECT_EQ(merged.exit_code, 1);
  // Both of kim's files are in the first shard, and the last is empty.
  EXPECT_EQ(folder.read("codes"), "0110");
  EXPECT_THAT(folder.read("r.xml"), HasSubstr("expected 3, got 4"));
  EXPECT_THAT(folder.read("r.html"), HasSubstr("<mark>4</mark>"));
}

TEST_F(MergeCommandTest, ShardsMayRunInDifferentFoldersWithDecomposedNames) {
  const testing::Finished merged = folder.shell(
      "mkdir elsewhere; cp -r class problems elsewhere\n"
      "judge grade \"$PWD/class\" --shard 1/2 --json >1.json; cd elsewhere\n"
      "mv class/이영희 class/\u110b\u1175\u110b\u1167\u11bc\u1112\u1174\n"
      "judge grade \"$PWD/class/\" --shard 2/2 --json >../2.json; judge merge ../?.json --json");
  EXPECT_EQ(scores_in(merged), students_scores);
}

TEST_F(MergeCommandTest, RefusesAMissingRepeatedOrMismatchedShard) {
  const std::string second = "judge grade class --json >2.json --shard ";
  EXPECT_THAT(refusal("", "1.json"), HasSubstr("1 shard missing (2/2)"));
  EXPECT_THAT(refusal("cp 1.json 2.json"), HasSubstr("shard 1/2 is repeated"));
  EXPECT_THAT(refusal(second + "2/3"), HasSubstr("this is shard 2/3"));
  EXPECT_THAT(refusal(second + "2/2 --time-limit 9"),
              HasSubstr("different cases, checkers or limits"));
  EXPECT_THAT(refusal(second + "2/2 --min-score 9"), HasSubstr("a different --min-score"));
  EXPECT_THAT(refusal("echo >>class/kim/sum1000.c;" + second + "2/2"),
              HasSubstr("different submissions"));
}

TEST_F(MergeCommandTest, RefusesWhatIsNotAShardsResult) {
  EXPECT_THAT(refusal(": >2.json"), HasSubstr("did not finish"));
  EXPECT_THAT(refusal("head -c 99 1.json >2.json"), HasSubstr("not valid JSON"));
  EXPECT_THAT(refusal("judge grade nowhere --json >2.json"), HasSubstr("this shard failed"));
  EXPECT_THAT(refusal("truncate -s 5G 2.json"), HasSubstr("larger than the limit of 256 MiB"));
  EXPECT_THAT(refusal("echo {} >2.json"), HasSubstr("this is not what"));
  EXPECT_THAT(refusal("", ""), HasSubstr("every shard"));
}

TEST_F(MergeCommandTest, RevealsOnlyWhenItIsToldToAsWell) {
  folder.shell("judge grade class --reveal --json >all.json");
  EXPECT_THAT(folder.shell("judge merge all.json --reveal --json").out, HasSubstr("8800123"));
  const testing::Finished merged = folder.shell("judge merge all.json --json");
  EXPECT_EQ(scores_in(merged), students_scores);
  EXPECT_THAT(merged.out, ::testing::Not(HasSubstr("8800123")));
}

TEST_F(MergeCommandTest, ConcealsAComplaintThatMayQuoteASecretCase) {
  folder.write(
      "problems/sum1000/gen.c",
      "#include <stdio.h>\nint main(void) { fprintf(stderr, \"%d\", 99 * 10101); return 1; }");
  folder.write("problems/sum1000/solutions/reference.c", right);
  folder.write("problems/sum1000/problem.json",
               R"({"format": 1, "recipes": [{"generator": "gen.c"}]})");
  EXPECT_THAT(folder.shell("judge grade class --reveal --json | tee all.json").out,
              HasSubstr("999999"));
  EXPECT_THAT(folder.shell("judge merge all.json --json").out, ::testing::Not(HasSubstr("999999")));
}

TEST_F(MergeCommandTest, JoinsTheShardsOfAnExhaustiveSearch) {
  folder.write("right.c", right);
  folder.write("wrong.c", wrong_on_large);
  const auto merged = [&](int most) {
    return folder.shell(fmt::format(
        "for i in 1 2; do judge stress wrong.c --against right.c --spec 'a: 1..{} b: 1..2' "
        "--exhaustive --shard $i/2 --json >s$i.json; done; judge merge s1.json s2.json --json",
        most));
  };
  const testing::Finished agreeing = merged(9);
  EXPECT_EQ(agreeing.exit_code, 0) << agreeing.err;
  EXPECT_EQ(agreeing.json()["tried"], 18);
  EXPECT_EQ(agreeing.json()["exhaustive"], true);
  const testing::Finished differing = merged(10);
  EXPECT_EQ(differing.exit_code, 1);
  EXPECT_EQ(differing.json()["counterexample"]["input"], "10 2\n");
  EXPECT_THAT(folder.shell("judge merge s1.json").err, HasSubstr("1 shard missing"));
  EXPECT_THAT(refusal("", "s1.json s2.json"), HasSubstr("has no reports"));
  EXPECT_THAT(refusal("", "1.json s2.json"), HasSubstr("do not mix"));
}

TEST_F(MergeCommandTest, TheGitlabJobsCommandsGiveASingleRunsGrades) {
  const std::string single = prepare_pipeline();
  const YAML::Node jobs = YAML::LoadFile(testing::source_path("docs/ci/gitlab.yml"));
  const auto script_of = [&](const char* job) {
    return "set -e\n" + base::join(jobs[job]["script"].as<std::vector<std::string>>(), "\n");
  };
  const int count = jobs["grade"]["parallel"].as<int>();
  for (int index = 1; index <= count; ++index) {
    const std::string variables = fmt::format("CI_NODE_INDEX={} CI_NODE_TOTAL={}\n", index, count);
    EXPECT_EQ(folder.shell(variables + script_of("grade")).exit_code, 0);
  }
  EXPECT_EQ(folder.shell(script_of("merge")).exit_code, 1);
  EXPECT_EQ(folder.read("grades.csv"), single);
}

TEST_F(MergeCommandTest, TheGithubWorkflowsCommandsGiveASingleRunsGrades) {
  const std::string single = prepare_pipeline();
  const YAML::Node jobs = YAML::LoadFile(testing::source_path("docs/ci/github.yml"))["jobs"];
  const auto script_of = [&](const char* job) {
    std::string script = "set -e\n";
    for (const YAML::Node& step : jobs[job]["steps"]) script += step["run"].as<std::string>("");
    return script;
  };
  const auto shards = jobs["grade"]["strategy"]["matrix"]["shard"].as<std::vector<int>>();
  for (const int index : shards) {
    const std::string variables = fmt::format("INDEX={} COUNT={}\n", index, shards.size());
    EXPECT_EQ(folder.shell(variables + script_of("grade")).exit_code, 0);
  }
  EXPECT_EQ(folder.shell(script_of("merge")).exit_code, 1);
  EXPECT_EQ(folder.read("grades.csv"), single);
}

TEST_F(MergeCommandTest, TheSlurmScriptRefusesAnArrayWithGaps) {
  const testing::Finished task = folder.shell(
      "SLURM_ARRAY_TASK_ID=3 SLURM_ARRAY_TASK_MIN=1 SLURM_ARRAY_TASK_MAX=7 "
      "SLURM_ARRAY_TASK_COUNT=4 " +
      quoted_source("docs/ci/slurm.sh") + " results class");
  EXPECT_EQ(task.exit_code, 2);
  EXPECT_THAT(task.err, HasSubstr("use --array=1-4"));
}

TEST_F(MergeCommandTest, ARealSlurmArrayGivesASingleRunsResults) {
  if (std::getenv("JUDGE_TEST_SLURM") == nullptr) {
    GTEST_SKIP() << "opt in with JUDGE_TEST_SLURM=1, as root, with slurm-wlm, munge and iproute2";
  }
  const testing::Finished array =
      folder.shell(quoted_source("testdata/slurm/with-slurm.sh") + " sbatch --wait --array=0-2 " +
                   quoted_source("docs/ci/slurm.sh") + " results class");
  ASSERT_EQ(array.exit_code, 0) << array.err << folder.shell("cat slurm-*.out").out;
  const testing::Finished merged = folder.shell("judge merge results/{1,2,3}.json --json");
  EXPECT_EQ(scores_in(merged), students_scores);
  EXPECT_EQ(without_measurements(merged.json()),
            without_measurements(folder.shell("judge grade class --json").json()));
}

}  // namespace
}  // namespace judge::grading
