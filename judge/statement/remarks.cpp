#include "judge/statement/remarks.h"

#include <algorithm>
#include <cmath>
#include <string>

#include "judge/base/text.h"
#include "judge/statement/regex.h"
#include "judge/statement/sentences.h"

namespace judge::statement {

void read_limits(Page& page) {
  // A table has its labels in one row, and the values in the next.
  const std::string number = R"()(?s:.{0,200}?)(?<![\d.])(\d{1,7}(?:\.\d{1,3})?)[\s$]*)";
  if (const auto time = find(
          "(?i)(?:time limit|시간 제한|時間制限" + number + R"((?:(ms\b|millis)|s\b|sec|초|秒))",
          page.markdown)) {
    const double seconds = std::stod((*time)[1]) / ((*time)[2].empty() ? 1 : 1000);
    if (seconds >= 0.001) page.seconds = std::min(seconds, 600.0);
  }
  if (const auto memory = find(
          "(?i)(?:memory limit|메모리 제한|メモリ制限" + number + R"(([kmg])(?:i?b|[a-z]{3}bytes))",
          page.markdown)) {
    const char unit = base::to_lower((*memory)[2][0]);
    const double mebibytes = std::stod((*memory)[1]) * (unit == 'g'   ? 1024
                                                        : unit == 'k' ? 1.0 / 1024
                                                                      : 1);
    if (mebibytes >= 1) page.mebibytes = std::min(std::ceil(mebibytes), 65536.0);
  }
}

void read_judging(Page& page) {
  std::string text;
  for (const Sentence& sentence : sentences_of(page)) {
    if (sentence.part != Part::kInput) text += sentence.text + "\n";
  }
  const std::string error =
      R"((?i)\berror|\bwithin\b.*\b(?:answer|value)|precision|toleran|오차|誤差)";
  for (const std::string_view line : base::split_lines(text)) {
    const auto small = find(R"(\b(?:10\^\(?|1[eE]) ?- ?(1?\d)\b|\b0\.(0{1,15})1\b)", line);
    if (!small || !has(error + R"(|(?:accepted|correct) if|considered correct)", line)) continue;
    page.tolerance = std::stod(
        "1e-" + ((*small)[1].empty() ? std::to_string((*small)[2].size() + 1) : (*small)[1]));
  }
  page.any_case = has(
      R"((?i)\bin (?:any|either|arbitrary) (?:letter )?(?:case|register)(?!,)|case.insensitive|대소문자.{0,30}(?:구분하지|상관|무관))",
      page.output);
  page.any_order = has(
      R"((?i)\b(?:return|print|output)[^\n]*\bin (?:any|arbitrary) order|order of (?:the )?(?:output|answer)[^\n]*not matter|(?:아무|임의의) 순서|출력[^\n]*순서[^\n]*상관|順(?:番|序)[^\n]*(?:出力しても|問いません|問わない))",
      page.is_function || page.output.empty() ? text : page.output);
  page.several_answers =
      has(R"((?i)\b(?:return|print|output|find)\s+(?:out )?(?:any(?! (?:extra|other|trailing|leading|spaces|letter|case))|one of them)\b)"
          R"(|\bany (?:\w+ ){0,4}(?:will|would|is|are) (?:be )?(?:accepted|acceptable|considered correct|do\b))"
          R"(|\b(?:multiple|several|many|more than one) (?:\w+ ){0,2}(?:answers|solutions)\b[^\n]*\bany\b|any valid (?:answer|solution))"
          R"(|아무거나|아무 ?것이나|그 ?중 (?:하나|한 ?가지)(?:만|를) ?출력|(?:どれ|いずれ)を出力しても|(?:ひとつ|一つ|1 ?つ)を?(?:出力|求め|構成|示し))",
          text) ||
      has("(?m)^[-# ]*스페셜 저지|^# .*스페셜 저지", page.markdown) > page.tolerance.has_value();
  page.interactive =
      page.interactive ||
      has(R"((?i)\b(?:this is an|problem is|task is) interactive|인터랙티브|インタラクティブ)",
          text);
}

}  // namespace judge::statement
