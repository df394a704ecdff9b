#include "judge/toolchain/cache.h"

#include <atomic>
#include <chrono>
#include <stdexcept>
#include <thread>

#include "judge/base/parallel.h"
#include "judge/toolchain/building_test.h"

namespace judge::toolchain {
namespace {

namespace fs = std::filesystem;

class CacheTest : public ::testing::Test {
 protected:
  Cache::Entry obtain(const Cache& from, const std::string& key, std::size_t size = 5) {
    return from.obtain(key, [&](const fs::path& empty) {
      ++fills;
      EXPECT_TRUE(fs::is_empty(empty));
      base::write_file(empty / "inner/file", std::string(size, 'x'));
    });
  }

  testing::Folder folder;
  Cache cache{folder / "cache"};
  std::atomic<int> fills = 0;
};

TEST_F(CacheTest, FillsEachKeyOnce) {
  const fs::path first = obtain(cache, "a").folder;
  EXPECT_EQ(obtain(Cache(folder / "cache"), "a").folder, first);
  EXPECT_EQ(fills, 1);
  EXPECT_NE(obtain(cache, "b").folder, first);
  EXPECT_EQ(fills, 2);
}

TEST_F(CacheTest, EightJudgesShareOneFilling) {
  base::run_workers(8, {}, [&](unsigned, const std::stop_token&) {
    const Cache::Entry entry = Cache(folder / "cache").obtain("a", [&](const fs::path& empty) {
      ++fills;
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
      base::write_file(empty / "file", "whole");
    });
    EXPECT_EQ(base::read_file(entry.folder / "file"), "whole");
  });
  EXPECT_EQ(fills, 1);
}

TEST_F(CacheTest, EntriesAreWholeWhileOthersClear) {
  base::run_workers(4, {}, [&](unsigned worker, const std::stop_token&) {
    const Cache own(folder / "cache");
    for (int round = 0; round < 200; ++round) {
      if (worker == 0) own.clear();
      const Cache::Entry entry = obtain(own, std::to_string(round % 3));
      EXPECT_EQ(base::read_file(entry.folder / "inner/file"), "xxxxx");
      EXPECT_TRUE(base::is_inside(entry.folder, folder / "cache"));
    }
  });
}

TEST_F(CacheTest, RemakesADamagedEntry) {
  for (const std::string damage :
       {"rm inner/file", "truncate -s 2 inner/file", "sleep 0.05; printf yyyyy >inner/file",
        "touch extra", "echo junk >../seal", "rm -r ../files", "d=${PWD%/*}; rm -r $d; touch $d"}) {
    const fs::path place = obtain(cache, "a").folder;
    ASSERT_EQ(folder.shell("cd " + place.string() + " && " + damage).exit_code, 0);
    const int before = fills;
    EXPECT_EQ(base::read_file(obtain(cache, "a").folder / "inner/file"), "xxxxx") << damage;
    EXPECT_EQ(fills, before + 1) << damage;
  }
}

TEST_F(CacheTest, RemakesAnEntryWhoseBytesChangedUnderTheSameStamps) {
  const Cache::Entry entry = obtain(cache, "a");
  EXPECT_TRUE(Cache(folder / "cache").is_sound(entry));
  zero_in_place(entry.folder / "inner/file", 2, 1);
  EXPECT_FALSE(Cache(folder / "cache").is_sound(entry));
  EXPECT_EQ(base::read_file(obtain(Cache(folder / "cache"), "a").folder / "inner/file"), "xxxxx");
  EXPECT_EQ(fills, 2);
}

TEST_F(CacheTest, KeepsNothingOfAFailedFilling) {
  const auto fail = [](const fs::path& empty) {
    base::write_file(empty / "half", "x");
    throw std::runtime_error("disk full");
  };
  EXPECT_EQ(testing::error_of([&] { static_cast<void>(cache.obtain("a", fail)); }), "disk full");
  EXPECT_EQ(cache.size_bytes(), 0);
  obtain(cache, "a");
  EXPECT_EQ(fills, 1);
}

TEST_F(CacheTest, StaysWithinItsLimitAndSparesWhatIsInUse) {
  const Cache small(folder / "cache", base::kMiB);
  const Cache::Entry held = obtain(small, "held");
  for (int index = 0; index < 40; ++index) {
    obtain(small, std::to_string(index), 100 * base::kKiB);
    EXPECT_LE(small.size_bytes(), base::kMiB);
  }
  EXPECT_GT(small.size_bytes(), base::kMiB / 2);
  EXPECT_TRUE(fs::exists(held.folder / "inner/file"));
}

TEST_F(CacheTest, ClearLeavesWhatIsInUseOrNotItsOwn) {
  folder.write("cache/thesis.txt", "mine");
  const Cache::Entry held = obtain(cache, "held");
  const fs::path idle = obtain(cache, "idle").folder;
  cache.clear();
  EXPECT_FALSE(fs::exists(idle));
  EXPECT_TRUE(fs::exists(held.folder / "inner/file"));
  EXPECT_EQ(folder.read("cache/thesis.txt"), "mine");
}

TEST_F(CacheTest, WorksFromATemporaryFolderIfItCannotBeWritten) {
  fs::path place;
  {
    const Cache blocked(folder.write("file", "") / "cache");
    EXPECT_FALSE(blocked.is_writable());
    place = obtain(blocked, "a").folder;
    EXPECT_EQ(base::read_file(obtain(blocked, "a").folder / "inner/file"), "xxxxx");
    EXPECT_EQ(fills, 1);
  }
  EXPECT_FALSE(fs::exists(place));
}

TEST(CacheFolder, FollowsTheEnvironment) {
  const ScopedVariable home("HOME", "/h");
  const ScopedVariable no_own("JUDGE_CACHE", "");
  const ScopedVariable no_base("XDG_CACHE_HOME", "");
  EXPECT_EQ(Cache::default_folder(), "/h/.cache/judge");
  const ScopedVariable shared("XDG_CACHE_HOME", "/x");
  EXPECT_EQ(Cache::default_folder(), "/x/judge");
  const ScopedVariable own("JUDGE_CACHE", "/j");
  EXPECT_EQ(Cache::default_folder(), "/j");
}

}  // namespace
}  // namespace judge::toolchain
