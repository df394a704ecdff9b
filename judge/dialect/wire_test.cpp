#include "judge/dialect/wire.h"

#include <string>
#include <string_view>

#include <gmock/gmock.h>
#include <nlohmann/json.hpp>

namespace judge::dialect {
namespace {

using spec::Element;

std::string encoded(spec::Type type, std::string_view json) {
  const spec::Call call{.name = "f", .parameters = {{type, "a"}}};
  const std::string line = encode_call(call, base::Json::array({base::Json::parse(json)}));
  EXPECT_THAT(line, ::testing::MatchesRegex("0 .* -1 \n"));
  return line.substr(2, line.size() - 6) + "\n";
}

std::string decoded(spec::Type type, std::string_view line) {
  const std::optional<base::Json> value =
      decode_result({.name = "f", .result = type}, "0 " + std::string(line));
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

TEST(DecodeResult, ReadsValuesAsTheSitesShowThem) {
  EXPECT_EQ(decoded({Element::kLong}, "9007199254740993 .\n"), "9007199254740993");
  EXPECT_EQ(decoded({Element::kInt}, "3.0 ."), "3");
  EXPECT_EQ(decoded({Element::kDouble}, "1.5E-7 ."), "1.5e-07");
  EXPECT_EQ(decoded({Element::kBool, 1}, "[ 1 0 true ] ."), "[true,false,true]");
  EXPECT_EQ(decoded({Element::kString}, "xc3a9 ."), "\"é\"");
  EXPECT_EQ(decoded({Element::kTreeNode, 1}, "[ [ 1 null 2 null null ] null ] ."),
            "[[1,null,2],[]]");
}

TEST(Wire, CarriesEachCallOfAClassWithItsOwnTypes) {
  const spec::Call call{.name = "Set",
                        .parameters = {{{Element::kInt}, "size"}},
                        .methods = {{"add", {{{Element::kChar}, "c"}}},
                                    {"isFull", {}, spec::Type{Element::kBool}},
                                    {"size", {}, spec::Type{Element::kInt}}}};
  EXPECT_EQ(encode_call(call, base::Json::parse(R"([["Set","size","add"], [[7],[],["a"]]])")),
            "7 2 0 x61 -1 \n");
  EXPECT_EQ(base::dump_json(decode_result(call, "0 1 1 2 1 .").value()), "[null,null,true,1]");
  for (const char* const bad : {"0 1", "1 .", "3 .", "-1 .", "0 . 0"}) {
    EXPECT_FALSE(decode_result(call, bad).has_value()) << bad;
  }
}

TEST(DecodeResult, CutsAnArrayToTheReturnedCount) {
  const spec::Call call{
      .result = {Element::kInt, 1}, .in_place = 0, .judged = spec::Call::Judged::kPrefix};
  const auto cut = [&](const std::string& count) {
    return base::dump_json(decode_result(call, "0 " + count + " [ 7 8 ] .").value());
  };
  EXPECT_EQ(cut("1"), "[7]");
  EXPECT_EQ(cut("2"), "[7,8]");
  for (const std::string count : {"3", "-1", "null"})
    EXPECT_EQ(cut(count), "\"a count of " + count + "\"");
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
}  // namespace judge::dialect
