// From an empty folder to a verdict: new, add, listen and --watch.
#include "judge/base/text.h"
#include "judge/testing/scripted_problem.h"

namespace judge::workspace {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

// `await PATTERN FILE [COUNT]` returns once that many lines of the file match.
constexpr const char* kAwait = R"sh(
await() {
  for _ in {1..1200}; do (($(grep -c "$1" "$2") >= ${3:-1})) && return; sleep 0.05; done
  exit 9
}
trap 'kill $!' EXIT
)sh";

TEST(Workspace, MakesAProblemAndAddsPastedCases) {
  const testing::Folder folder;
  ASSERT_EQ(folder.judge({"new", "sum", "--spec", "a: 1..9 b: 1..9"}).exit_code, 0);
  EXPECT_EQ(folder.judge({"new", "sum"}).exit_code, 2);
  EXPECT_EQ(folder.judge({"add", "sum"}, "1 2\r\n---\r\n3").exit_code, 0);
  EXPECT_THAT(folder.judge({"add", "sum"}, "1 2\n---\n3\n").out, StartsWith("kept"));
  EXPECT_THAT(folder.judge({"add", "sum"}, "1 2\n---\n4\n").err, HasSubstr("another answer"));
  EXPECT_THAT(folder.judge({"add", "sum"}, "5 5\n").out, HasSubstr("with no answer"));
  EXPECT_THAT(folder.judge({"add", "sum"}, "0 2\n---\n2\n").err, HasSubstr("outside the spec"));
  EXPECT_EQ(folder.shell("cd sum/cases/sample && cat ./*").out, "1 2\n3\n0 2\n2\n5 5\n");
}

TEST(Workspace, NamesAFolderThatCannotBeMade) {
  const testing::Folder folder;
  folder.write("file", "");
  for (const std::string name : {"file", "file/inside"}) {
    for (const char* command : {"new", "listen"}) {
      const testing::Finished finished = folder.judge({command, name});
      EXPECT_EQ(finished.exit_code, 2);
      EXPECT_THAT(finished.err, StartsWith(name + ": error: cannot make this folder"));
    }
  }
}

TEST(Workspace, AddsAFunctionsCaseAsTheSiteShowsIt) {
  const testing::Folder folder;
  ASSERT_EQ(folder.judge({"new", "f", "--spec", "call f(int[] a, string s) -> int"}).exit_code, 0);
  EXPECT_EQ(folder.judge({"add", "f"}, "Input: a = [1, 2], s = \"x\"\nOutput: 4\n").exit_code, 0);
  EXPECT_EQ(folder.shell("cat f/cases/sample/*").out, "[1,2]\n\"x\"\n4\n");
}

TEST(Workspace, ReceivesPostsFromTheExtensionAlone) {
  const testing::Folder folder;
  folder.write("a.json", R"({"name": "A. Sum", "tests": [{"input": "1 2\n", "output": "3\n"}]})");
  const testing::Finished ended = folder.shell(kAwait + std::string(R"sh(
touch log
judge listen into --port 0 2>log >out &
await listening log
port=$(grep -oE '[0-9]+' log)
post() { curl -s --noproxy '*' -w '%{http_code} ' -H 'Content-Type: application/json' "$@" "127.0.0.1:$port"; }
post -d @a.json -H 'Origin: https://page.example'
post -X OPTIONS
post -d '{"name": "B"}'
head -c 20000000 /dev/zero | post --data-binary @- -H 'Transfer-Encoding: chunked' >/dev/null
await 'larger than 16 MiB' log
ls -A into
post -d @a.json -H 'Origin: chrome-extension://abc'
judge listen --port "$port" 2>/dev/null; echo $?
)sh"));
  EXPECT_EQ(ended.out, "403 405 400 200 2\n");
  EXPECT_EQ(folder.read("into/a-sum/cases/sample/1.out"), "3\n");
}

class Watching : public testing::ScriptedProblem {};

TEST_F(Watching, JudgesEverySaveFailuresFirstAndDropsOutdatedRuns) {
  add_case("say done");
  add_case("say wrong");
  const testing::Finished ended = folder.shell(kAwait + ("cp " + solution + " main.c") + R"sh(
touch rounds
judge run p main.c --watch --json --time-limit 100 >rounds &
await schema rounds 1
echo 'sleep 100000' >p/cases/secret/2.in
sleep 1
echo 'say done' >p/cases/secret/2.in
await schema rounds 2
echo broken >saved && mv saved main.c
await schema rounds 3
)sh");
  ASSERT_EQ(ended.exit_code, 0) << ended.err;
  const std::string rounds = folder.read("rounds");
  std::string seen;
  for (const std::string_view line : base::split_lines(rounds)) {
    const base::Json round = base::Json::parse(line);
    seen += round["verdict"].get<std::string>() + " " +
            round["cases"][0]["name"].get<std::string>() + ", ";
  }
  EXPECT_EQ(seen, "WA secret/1, AC secret/2, CE secret/1, ");
}

TEST_F(Watching, JudgesAZipOnceUntilItChanges) {
  add_case("say done");
  const testing::Finished ended = folder.shell(kAwait + ("cp " + solution + " main.c") + R"sh(
touch rounds && zip -qr p.zip p
judge run p.zip main.c --watch --json >rounds &
await schema rounds 1
sleep 1
echo other >p/cases/secret/1.out && zip -qr p.zip p
await schema rounds 2
grep -o '"language":"c","verdict":"..' rounds | cut -d '"' -f 8 | xargs
)sh");
  EXPECT_EQ(ended.out, "AC WA\n") << ended.err;
}

TEST_F(Watching, FollowsACheckerFromTheSaveThatNamesIt) {
  add_case("say done");
  folder.write("p/strict.c", "int main(void) { return 1; }");
  const testing::Finished ended = folder.shell(kAwait + ("cp " + solution + " main.c") + R"sh(
touch rounds
judge run p main.c --watch --json >rounds &
await schema rounds 1
echo '{"format": 1, "checker": {"program": "strict.c"}}' >p/problem.json
await schema rounds 2
echo 'int main(void) { return 0; }' >p/strict.c
await schema rounds 3
grep -o '"language":"c","verdict":"..' rounds | cut -d '"' -f 8 | xargs
)sh");
  EXPECT_EQ(ended.out, "AC WA AC\n") << ended.err;
}

}  // namespace
}  // namespace judge::workspace
