#include "judge/base/text.h"

#include <algorithm>

#include <gmock/gmock.h>

#include "judge/base/display.h"
#include "judge/base/hash.h"
#include "judge/base/units.h"

namespace judge::base {
namespace {

using ::testing::ElementsAre;

TEST(Text, OrdersNumbersByValue) {
  std::vector<std::string> names{"b", "a10", "A2", "a01", "a1", "a", "a99999999999999999999999"};
  std::ranges::sort(names, natural_less);
  EXPECT_THAT(names, ElementsAre("a", "a01", "a1", "A2", "a10", "a99999999999999999999999", "b"));
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  const std::vector<std::string> ids{"dart17682", "yut17825", "run"};
  EXPECT_EQ(did_you_mean("yut17852", ids), "; did you mean 'yut17825'?");
  EXPECT_EQ(did_you_mean("DART", ids), "; did you mean 'dart17682'?");
  EXPECT_EQ(did_you_mean("rnu", ids), "; did you mean 'run'?");
  EXPECT_EQ(did_you_mean("zebra", ids), "");
}

TEST(Text, ReadsDecimalNumbersAlone) {
  EXPECT_EQ(parse_real("+.5"), 0.5);
  EXPECT_EQ(parse_real("-2E3"), -2000);
  EXPECT_EQ(parse_real("1e-999"), 0);
  for (const char* text : {"", "-", "nan", "-inf", "0x10", "1e", "1,5", "+-1", " 1", "1e999"}) {
    EXPECT_EQ(parse_real(text), std::nullopt) << text;
  }
}

TEST(Text, QuotesForTheShell) {
  EXPECT_EQ(shell_quote("a/b.cpp"), "a/b.cpp");
  EXPECT_EQ(shell_quote("it's $x"), R"('it'\''s $x')");
  EXPECT_EQ(shell_quote(""), "''");
  EXPECT_EQ(shell_quote("a\x1b'\nb"), R"($'a\x1b\x27\x0ab')");
}

TEST(Display, SpellsOutWhatCouldMislead) {
  EXPECT_EQ(printable("윷\t\n\x1b[2J\r\xff\xed\xa0\x80"), "윷\t\n\\x1b[2J\\r\\xff\\xed\\xa0\\x80");
  EXPECT_EQ(printable("\xc2\x9b\xe2\x80\xa8\xef\xbb\xbf"), "\\u009b\\u2028\\ufeff");
  EXPECT_EQ(printable_line(std::string("a\0\n", 3)), "a\\x00\\n");
}

TEST(Display, CountsAndCutsByColumns) {
  EXPECT_EQ(display_width("a윷놀이"), 7U);
  EXPECT_EQ(abbreviate("주사위 윷놀이", 8), "주사...");
  EXPECT_EQ(abbreviate("주사위", 6), "주사위");
  EXPECT_EQ(pad("윷", 4), "윷  ");
}

TEST(Units, NeverRoundsAFigureDownToItsLimit) {
  EXPECT_EQ(format_bytes(512 * kMiB), "512 MiB");
  EXPECT_EQ(format_bytes(512 * kMiB + 4096), "512.1 MiB");
  EXPECT_EQ(format_duration(Duration(2'000'000)), "2 s");
  EXPECT_EQ(format_duration(Duration(2'000'100)), "2.001 s");
  EXPECT_EQ(format_duration(Duration(500'100)), "501 ms");
  EXPECT_EQ(format_count(9'765'025), "9,765,025");
}

TEST(Hasher, KeepsFieldsApart) {
  EXPECT_NE(Hasher().add("ab").add("c").hex(), Hasher().add("a").add("bc").hex());
  EXPECT_EQ(Hasher().add("abc").hex(), Hasher().add(Bytes("abc")).hex());
}

}  // namespace
}  // namespace judge::base
