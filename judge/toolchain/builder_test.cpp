#include "judge/toolchain/builder.h"

#include <thread>

#include "judge/base/parallel.h"
#include "judge/base/text.h"
#include "judge/toolchain/building_test.h"
#include "judge/toolchain/checkup.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

TEST_F(Building, TheSameSourceAnywhereIsBuiltOnceAndFlagsMatter) {
  const std::string text = printing_value("#ifdef ONLINE_JUDGE\n#define VALUE N\n#endif");
  const Build first = build({.path = folder.write("one/a.c", text), .flags = {"-DN=1"}});
  ASSERT_EQ(output_of(first), "1");
  const Source moved{.path = folder.write("둘 [2]/a.c", text), .flags = {"-DN=1"}};
  EXPECT_EQ(build(moved).program->folder, first.program->folder);
  const Build other = build({.path = moved.path, .flags = {"-DN=2"}});
  ASSERT_EQ(output_of(other), "2");
  EXPECT_NE(other.program->fingerprint, first.program->fingerprint);
}

TEST_F(Building, ACompileErrorNamesTheUsersFile) {
  for (const char* name : {"one/-내 풀이.CPP", "two/-내 풀이.CPP"}) {
    const fs::path file = folder.write(name, "int main() {\n  return missing;\n}\n");
    const Build built = build({.path = file});
    EXPECT_FALSE(built.program);
    EXPECT_EQ(built.language, "cpp");
    EXPECT_THAT(built.diagnostics, HasSubstr(file.string() + ":2:10: error:"));
  }
}

TEST_F(Building, OlderCppIsRetriedUnlessTheStandardIsFixed) {
  const fs::path file =
      folder.write("a.cpp", printing_value("int concept = 6;\n#define VALUE concept"));
  const Build built = build({.path = file});
  EXPECT_EQ(output_of(built), "6");
  EXPECT_THAT(built.notes, ElementsAre(HasSubstr("compiled as gnu++17")));
  EXPECT_THAT(build({.path = file, .language = "cpp17"}).notes, IsEmpty());
  EXPECT_FALSE(build({.path = file, .language = "cpp20"}).program);
  EXPECT_FALSE(build({.path = file, .flags = {"-std=c++20"}}).program);
}

TEST_F(Building, NewerCppIsRetriedToo) {
  const Build built = build(
      {.path = folder.write(
           "a.cpp",
           printing_value("#include <string>\n#define VALUE std::string(\"abc\").contains('b')"))});
  EXPECT_EQ(output_of(built), "1");
  EXPECT_THAT(built.notes, ElementsAre(HasSubstr("compiled as C++23")));
}

TEST_F(Building, OnlyWarningsOfRealBugsAreKept) {
  for (const char* name : {"a.c", "a.cpp"}) {
    const fs::path file = folder.write(name, R"(#include <stdio.h>
        int sign(int n) { if (n > 0) return 1; }
        int main(void) { int unused; long n; scanf("%lld", &n); printf("%d", sign((int)n)); })");
    for (int round = 0; round < 2; ++round) {
      EXPECT_THAT(build({.path = file}).warnings,
                  ElementsAre(AllOf(::testing::StartsWith(file.string() + ":2:"),
                                    HasSubstr("control reaches end"))));
    }
    EXPECT_THAT(build({.path = file, .flags = {"-Wall"}}).warnings,
                ::testing::Contains(HasSubstr("unused")));
  }
  const fs::path function = folder.write("f.c", "int f(int n) { return n; }\nint main() { f(1); }");
  const Build built = build({.path = function, .call = spec::Call{"f", {{{}, "n"}}}});
  ASSERT_TRUE(built.program) << built.diagnostics;
  EXPECT_THAT(built.warnings, IsEmpty());
}

TEST_F(Building, FlagsCanBeTriedOnALanguage) {
  const Builder builder(cache, level);
  EXPECT_EQ(try_flags("c", {"-O1"}, builder, level), std::nullopt);
  EXPECT_THAT(try_flags("python", {"-std=c11"}, builder, level).value_or(""), HasSubstr("failed"));
}

TEST_F(Building, ErrorsThatTheRetryCuresAreNotShown) {
  const fs::path file = folder.write("a.cpp", "int concept;\nint main() { return typo; }");
  EXPECT_THAT(build({.path = file}).diagnostics,
              AllOf(HasSubstr("typo"), Not(HasSubstr("concept"))));
}

TEST_F(Building, StaticArraysMayPassTwoGibibytes) {
  const std::string text = "int a[800000000], b[800000000];\n#define VALUE (a[5] + ++b[799999999])";
  EXPECT_EQ(output_of({.path = folder.write("a.c", printing_value(text))}), "1");
}

TEST_F(Building, ThePrecompiledHeaderIsUsed) {
  // With -H, GCC marks a precompiled header that it uses with "!".
  const Build built = build({.path = folder.write("a.cpp",
                                                  "#include <bits/stdc++.h>\n"
                                                  "#include <bits/stdc++.h>\n"
                                                  "int main() { std::cout << std::gcd(4, 6); }"),
                             .flags = {"-H"}});
  EXPECT_EQ(output_of(built), "2");
  EXPECT_THAT(built.diagnostics, ::testing::ContainsRegex("^! .*stdc\\+\\+\\.h\\.gch"));
}

TEST_F(Building, ASanitizedBuildNamesTheLine) {
  const fs::path file = folder.write(
      "a.c",
      "#include <stdlib.h>\nint main(int n, char** v) {\n  return ((int*)v[0])[0] / (n - 1);\n}");
  const fs::path heap = folder.write(
      "b.c", "#include <stdlib.h>\nint main(int n, char** v) {\n  return ((int*)malloc(n))[2];\n}");
  EXPECT_THAT(output_of({.path = file, .sanitized = true}), HasSubstr(file.string() + ":3:"));
  EXPECT_THAT(
      output_of({.path = heap, .flags = {"-fsanitize=address"}}),
      AllOf(HasSubstr("heap-buffer-overflow"), HasSubstr("in main " + heap.string() + ":3")));
}

TEST_F(Building, RefusesWhatIsNoSource) {
  EXPECT_THAT(error_from({.path = folder / "gone.cpp"}), HasSubstr("gone.cpp"));
  EXPECT_THAT(error_from({.path = folder.write("a.txt", "")}),
              HasSubstr("unknown extension '.txt'"));
  EXPECT_THAT(error_from({.path = folder.path()}), HasSubstr("holds no source file"));
  const fs::path huge = folder.write("huge.c", "");
  fs::resize_file(huge, 17 * base::kMiB);
  EXPECT_THAT(error_from({.path = huge}), HasSubstr("limit of 16 MiB"));
}

// A cache of its own, and a "compiler" that runs the source as a shell script.
class FailingCompiler : public Building {
 protected:
  FailingCompiler() {
    cache = Cache(folder / "cache");
    folder.write("config/judge/languages.json", R"({"fake": {
        "extensions": ".fake", "tool": "sh", "compile": "{tool} {source}", "run": "{tool}",
        "compile_seconds": 0.5}})");
  }

  [[nodiscard]] Source script(const std::string& text) const {
    return {.path = folder.write("a.fake", text)};
  }

  // A message with the time in it shows whether it came from the cache.
  [[nodiscard]] bool is_kept(const std::string& text) const {
    const Source source = script("date +%N; " + text);
    return build(source).diagnostics == build(source).diagnostics;
  }
};

TEST_F(FailingCompiler, TheMachinesFaultIsNoCompileError) {
  for (const char* text : {"kill -KILL $$", "kill -SEGV $$",
                           "echo Killed signal' 'terminated program cc1plus; false"}) {
    EXPECT_THROW(static_cast<void>(build(script(text))), base::JudgeError) << text;
  }
  EXPECT_THAT(output_of(script("echo No space left on device; false")), HasSubstr("CE: "));
}

TEST_F(FailingCompiler, OnlyASharedDiskThatIsFullIsTheMachinesFault) {
  const Source source = script("echo No space left on' 'device; false");
  EXPECT_THROW(static_cast<void>(Builder(cache, exec::Level::kNone).build(source)),
               base::JudgeError);
  if (const auto obstacle = exec::obstacle_to(exec::Level::kFull)) GTEST_SKIP() << *obstacle;
  EXPECT_THAT(Builder(cache, exec::Level::kFull).build(source).diagnostics,
              HasSubstr("the program is too large"));
}

TEST_F(FailingCompiler, OnlyErrorsThatWouldRecurAreKept) {
  EXPECT_TRUE(is_kept("echo error; false"));
  EXPECT_FALSE(is_kept("echo out of memory; false"));
  EXPECT_FALSE(is_kept("while :; do :; done"));
  EXPECT_THAT(output_of(script("while :; do :; done")), HasSubstr("time limit"));
}

TEST_F(FailingCompiler, AStopEndsTheCompiler) {
  std::stop_source stop;
  const std::jthread stopper([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    stop.request_stop();
  });
  const Build built = Builder(cache, level).build(script("sleep 600"), stop.get_token());
  EXPECT_FALSE(built.program);
  EXPECT_THAT(built.diagnostics, IsEmpty());
}

TEST_F(FailingCompiler, AKilledJudgeLeavesNoEntry) {
  folder.write("p/1.in", "");
  folder.write("p/1.out", "");
  folder.write("first.fake", "");
  folder.write("slow.fake", "sleep 600");
  const testing::Finished finished = folder.shell(R"sh(
      export JUDGE_CACHE=$PWD/cache XDG_CONFIG_HOME=$PWD/config
      judge run p first.fake >/dev/null 2>&1
      before=$(ls cache/entries)
      judge run p slow.fake & judge=$!
      for _ in $(seq 500); do [ "$(ls cache/entries)" = "$before" ] || break; sleep 0.02; done
      [ "$(ls cache/entries)" = "$before" ] || echo began
      kill $judge
      for _ in $(seq 500); do [ "$(ls cache/entries)" != "$before" ] || break; sleep 0.02; done
      [ "$(ls cache/entries)" != "$before" ] || echo gone)sh");
  EXPECT_EQ(finished.out, "began\ngone\n");
}

TEST_F(Building, EightBuildersShareANewCacheAndMendADamagedProgram) {
  cache = Cache(folder / "cache");
  const Source source{.path = folder.write("a.c", printing_value("#define VALUE 8"))};
  base::run_workers(8, {},
                    [&](unsigned, const std::stop_token&) { EXPECT_EQ(output_of(source), "8"); });
  const Program before = build(source).program.value();
  fs::resize_file(before.arguments.front(), 1000);
  EXPECT_EQ(output_of(source), "8");
  zero_in_place(before.arguments.front(), 4096, 200'000);
  EXPECT_EQ(output_of(source), "8");
  EXPECT_EQ(build(source).program->fingerprint, before.fingerprint);
}

TEST_F(Building, ADamagedPrecompiledHeaderIsMadeAgain) {
  cache = Cache(folder / "cache");
  const std::string text = "#include <bits/stdc++.h>\nint main() { std::cout << std::gcd(4, 6); }";
  ASSERT_EQ(output_of({.path = folder.write("a.cpp", text)}), "2");
  const fs::path header(base::trim(folder.shell("find $PWD/cache -name '*.gch'").out));
  zero_in_place(header, fs::file_size(header) / 4, fs::file_size(header) / 2);
  cache = Cache(folder / "cache");
  const Build built = build({.path = folder / "a.cpp", .flags = {"-H"}});
  EXPECT_EQ(output_of(built), "2");
  EXPECT_THAT(built.diagnostics, ::testing::ContainsRegex("^! .*stdc\\+\\+\\.h\\.gch"));
}

}  // namespace
}  // namespace judge::toolchain
