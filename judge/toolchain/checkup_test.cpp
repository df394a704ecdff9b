#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/exec/level.h"
#include "judge/testing/support.h"

namespace judge::toolchain {
namespace {

TEST(DoctorCommand, RunsAProgramInEveryLanguage) {
  const testing::Folder folder;
  const testing::Finished finished = folder.shell("XDG_CONFIG_HOME=$PWD judge doctor --json");
  const base::Json report = finished.json();
  EXPECT_EQ(finished.exit_code, 0);
  EXPECT_EQ(report["sandbox"], std::string(exec::name_of(exec::choose_level(""))));
  EXPECT_EQ(report["languages"].size(), 11);
  for (const base::Json& language : report["languages"]) {
    EXPECT_THAT(language["state"].get<std::string>(), ::testing::AnyOf("ok", "old")) << language;
    EXPECT_THAT(language["version"].get<std::string>(),
                ::testing::ContainsRegex("^[0-9]+\\.[0-9]"));
  }
}

TEST(DoctorCommand, TellsOldMissingAndBrokenApart) {
  const testing::Folder folder;
  folder.write("judge/languages.json", R"json({
      "c": {"old_below": "999", "site_version": "1000"},
      "go": {"tool": "no-such-go"},
      "python": {"self_test": "print(41)"}})json");
  for (const auto& [language, exit_code, text] :
       {std::tuple("c", 0, "1000"), {"go", 2, "golang-go"}, {"python", 3, "41"}}) {
    const testing::Finished finished =
        folder.shell(std::string("XDG_CONFIG_HOME=$PWD judge doctor ") + language);
    EXPECT_EQ(finished.exit_code, exit_code) << finished.out;
    EXPECT_THAT(finished.out, ::testing::HasSubstr(text));
  }
}

}  // namespace
}  // namespace judge::toolchain
