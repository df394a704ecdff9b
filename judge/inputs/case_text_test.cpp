#include "judge/inputs/case_text.h"

#include <gtest/gtest.h>

namespace judge::inputs {
namespace {

std::string as_meant(const std::string& text) {
  const base::Bytes bytes(text);
  return retyped(bytes).value_or(bytes).str();
}

TEST(CaseText, LosesWhatNobodySees) {
  for (const std::string mark : {"\u200B", "\u200C", "\u200D", "\u00AD", "\u2060", "\uFEFF"}) {
    EXPECT_EQ(as_meant("4" + mark + "2 끝\n"), "42 끝\n");
  }
  for (const std::string space : {"\u00A0", "\u200A", "\u3000", "\xA0", "\xA1\xA1"}) {
    EXPECT_EQ(as_meant("4" + space + "2\n"), "4 2\n");
  }
  EXPECT_EQ(as_meant("1\r\u22122\r\x1A"), "1\n-2\n");
}

TEST(CaseText, KeepsEmojiOtherEncodingsAndBinaryData) {
  for (const std::string text : {"👩\u200D💻\n", "\xB5\xA1\xA0\n", "\x01\u00A0\x1A"}) {
    EXPECT_EQ(as_meant(text), text);
  }
}

}  // namespace
}  // namespace judge::inputs
