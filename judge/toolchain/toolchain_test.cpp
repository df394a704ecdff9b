#include "judge/toolchain/toolchain.h"

#include <algorithm>

#include "judge/toolchain/building_test.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

class Toolchains : public Building {
 protected:
  void write_program(const std::string& name, const std::string& script) const {
    fs::permissions(folder.write(name, "#!/bin/sh\n" + script + "\n"), fs::perms::owner_all);
  }

  [[nodiscard]] Toolchain find(const std::string& name) const {
    const LanguageTable table;
    return find_toolchain(table, table.find(name), cache);
  }

  const ScopedVariable path{"PATH", (folder / "bin").string() + ":" + std::getenv("PATH")};
};

TEST_F(Toolchains, AMissingOneGivesItsInstallCommand) {
  const ScopedVariable no_path("PATH", folder / "bin");
  EXPECT_THROW(static_cast<void>(find("javascript")), MissingToolchain);
  EXPECT_EQ(error_from({.path = folder.write("a.js", "")}),
            "no toolchain for javascript: node is not on PATH; install it with: sudo apt-get "
            "install nodejs");
}

TEST_F(Toolchains, AShimRunsOnceAndTheProgramBehindItIsUsed) {
  write_program("real/node", "case $1 in -p) echo \"$0\";; *) echo v1.2.3;; esac");
  write_program("bin/node", "echo >>" + (folder / "calls").string() + "; exec " +
                                (folder / "real/node").string() + " \"$@\"");
  const Toolchain first = find("javascript");
  EXPECT_THAT(first.variables.at("tool"), ElementsAre(folder / "real/node"));
  EXPECT_EQ(find("javascript").identity, first.identity);
  EXPECT_EQ(folder.read("calls"), "\n");

  write_program("real/node", "case $1 in -p) echo \"$0\";; *) echo v22.0.0;; esac");
  const Toolchain upgraded = find("javascript");
  EXPECT_THAT(upgraded.variables.at("version"), ElementsAre("22.0.0"));
  EXPECT_NE(upgraded.identity, first.identity);
}

TEST_F(Toolchains, ABrokenShimGivesWayToTheNextOnPath) {
  write_program("bin/node", "echo 'no version is set' >&2; exit 127");
  EXPECT_THAT(find("javascript").variables.at("tool"), Not(ElementsAre(folder / "bin/node")));
  const ScopedVariable only_shim("PATH", folder / "bin");
  EXPECT_THAT(error_from({.path = folder.write("a.js", "")}),
              HasSubstr("bin/node does not work (no version is set)"));
}

TEST_F(Building, NoToolchainShowsAFolderWideEnoughForProblems) {
  const LanguageTable table;
  for (const std::string& name : table.main_names()) {
    const Toolchain toolchain = find_toolchain(table, table.find(name), cache);
    for (const std::string& shown : toolchain.variables.at("reads")) {
      for (const fs::path& wide : {fs::path("/usr/share"), fs::path("/usr/local"), folder.path(),
                                   fs::path(from_environment("~")), cache.folder()}) {
        EXPECT_FALSE(base::is_inside(wide, shown)) << name << " shows " << shown;
      }
    }
  }
}

}  // namespace
}  // namespace judge::toolchain
