#include "judge/base/files.h"

#include <sys/stat.h>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

#include "judge/base/json.h"
#include "judge/base/text.h"
#include "judge/testing/support.h"

namespace judge::base {
namespace {

using ::testing::EndsWith;
using ::testing::HasSubstr;

TEST(Files, WritesANewFileOnlyOnceAndLeavesNoDraft) {
  const testing::Folder folder;
  EXPECT_TRUE(write_new_file(folder / "a/b", "first"));
  EXPECT_FALSE(write_new_file(folder / "a/b", "second"));
  EXPECT_EQ(folder.read("a/b"), "first");
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder / "a"), {}), 1);
}

TEST(Files, RefusesWhatIsTooLargeOrNoFile) {
  const testing::Folder folder;
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  EXPECT_THAT(testing::error_of([&] { (void)read_file(folder / "pipe"); }),
              HasSubstr("expected a file"));
  EXPECT_THAT(testing::error_of([&] { (void)read_file(folder.write("f", "12345"), 4); }),
              HasSubstr("larger than the limit of 4 B"));
  EXPECT_THAT(testing::error_of([] { (void)read_stream("/dev/zero", kKiB); }),
              HasSubstr("larger than"));
}

TEST(Files, KnowsWhereALinkLeads) {
  const testing::Folder folder;
  folder.write("ann/a.c", "");
  std::filesystem::create_symlink(folder.write("anna/b.c", ""), folder / "ann/b.c");
  EXPECT_TRUE(is_inside(folder / "ann/a.c", folder / "ann/"));
  EXPECT_FALSE(is_inside(folder / "ann/b.c", folder / "ann"));
}

TEST(Bytes, CleansLineEndsWhereverThePiecesMeet) {
  for (std::size_t length = 65530; length < 65540; ++length) {
    const std::string text = "\xEF\xBB\xBF" + std::string(length, 'x') + "\r\n\r\r\ny\r";
    std::string cleaned;
    for_each_clean_piece(Bytes(text), [&](std::string_view piece) { cleaned += piece; });
    ASSERT_EQ(cleaned, clean_text(text)) << length;
  }
}

TEST(Json, RefusesRepeatedKeysAndDeepNesting) {
  EXPECT_EQ(testing::error_of([] { (void)parse_json("{\"a\": 1,\n\"a\": 2}", "f"); }),
            "f:2: the key 'a' is given twice; keep one");
  EXPECT_THAT(testing::error_of([] { (void)parse_json(std::string(100'000, '['), "f"); }),
              EndsWith("nested deeper than 64 levels"));
}

TEST(Json, RefusesAnObjectOfTooManyKeys) {
  std::string text = "{";
  for (int key = 1; key < 10'000; ++key) text += '"' + std::to_string(key) + "\": 0,";
  const auto error_of = [](const std::string& json) {
    return testing::error_of([&] { (void)parse_json(json, "f"); });
  };
  EXPECT_EQ(error_of(text + R"("a": 0})"), "no error");
  EXPECT_EQ(error_of(text + R"("a": 0, "b": 0})"), "f:1: a JSON object has more than 10,000 keys");
}

TEST(Json, FindsTheLineOfANestedValue) {
  const Setting list = Setting::parse("{\"n\": [\n{\"n\": 1},\n{\"n\": 2.5\n}]}", "f").at("n");
  EXPECT_EQ(testing::error_of([&] { (void)list.items()[1].at("n").integer(0, 9); }),
            "f:3: 'n' must be a whole number from 0 to 9, without quotes");
}

}  // namespace
}  // namespace judge::base
