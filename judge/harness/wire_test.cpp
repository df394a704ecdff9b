#include "judge/harness/wire.h"

#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace judge::harness {
namespace {

using spec::Element;

std::string encoded(spec::Type type, std::string_view json) {
  const spec::Call call{.name = "f", .parameters = {{type, "a"}}};
  return encode_call(call, base::Json::array({base::Json::parse(json)}), nullptr);
}

std::string decoded(spec::Type type, std::string_view line) {
  const std::optional<base::Json> value = decode_result({.name = "f", .result = type}, line);
  return value ? base::dump_json(*value) : "malformed";
}

TEST(EncodeCall, WritesOneLineOfTokens) {
  EXPECT_EQ(encoded({Element::kLong}, "-9223372036854775808"), "-9223372036854775808 \n");
  EXPECT_EQ(encoded({Element::kDouble, 1}, "[0.1, 3]"), "2 0.1 3 \n");
  EXPECT_EQ(encoded({Element::kString, 2}, R"([["", "é\n"], []])"), "2 2 x xc3a90a 0 \n");
  EXPECT_EQ(encoded({Element::kListNode}, "[7, 8]"), "2 7 8 \n");
  EXPECT_EQ(encoded({Element::kTreeNode}, "[1, null, 2, 3]"), "3 1 -1 2 1 3 2 \n");
  EXPECT_EQ(encoded({Element::kTreeNode}, "[null]"), "0 \n");
}

TEST(EncodeCall, EndsWithTheLengthsOfAnExpectedArray) {
  const spec::Call call{.name = "f", .result = {Element::kInt, 2}};
  EXPECT_EQ(encode_call(call, base::Json::array(), base::Json::parse("[[1,2,3],[]]")), "2 3 0 \n");
  EXPECT_EQ(encode_call(call, base::Json::array(), nullptr), "-1 \n");
}

TEST(DecodeResult, ReadsValuesAsTheSitesShowThem) {
  EXPECT_EQ(decoded({Element::kLong}, "9007199254740993 .\n"), "9007199254740993");
  EXPECT_EQ(decoded({Element::kInt}, "3.0 ."), "3");
  EXPECT_EQ(decoded({Element::kDouble}, "1.5E-7 ."), "1.5e-07");
  EXPECT_EQ(decoded({Element::kBool, 1}, "[ 1 0 true ] ."), "[true,false,true]");
  EXPECT_EQ(decoded({Element::kString}, "xc3a9 ."), "\"é\"");
  EXPECT_EQ(decoded({Element::kTreeNode, 1}, "[ [ 1 null 2 null null ] null ] ."),
            "[[1,null,2],[]]");
}

TEST(DecodeResult, KeepsWrongValuesWrong) {
  EXPECT_EQ(decoded({Element::kInt}, "3.5 ."), "3.5");
  EXPECT_EQ(decoded({Element::kInt, 1}, "null ."), "null");
  EXPECT_EQ(decoded({Element::kBool}, "2 ."), "2");
  EXPECT_EQ(decoded({Element::kLong}, "9223372036854775808 ."), R"("9223372036854775808")");
  EXPECT_EQ(decoded({Element::kDouble, 1}, "[ -nan +Inf -Infinity ] ."),
            R"(["NaN","Infinity","-Infinity"])");
}

TEST(DecodeResult, RefusesEveryLineThatIsCutShort) {
  const std::string line = "[ [ 12 x61 ] null 1.5 ] .";
  ASSERT_EQ(decoded({Element::kInt, 2}, line), R"([[12,"a"],null,1.5])");
  for (std::size_t size = 0; size < line.size(); ++size) {
    EXPECT_EQ(decoded({Element::kInt, 2}, line.substr(0, size)), "malformed") << size;
  }
  for (const char* const bad : {"x6 .", "xzz .", "1 2 .", "] .", "word .", "1 . 1"}) {
    EXPECT_EQ(decoded({Element::kInt}, bad), "malformed") << bad;
  }
}

}  // namespace
}  // namespace judge::harness
