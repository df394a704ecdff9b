#include "judge/statement/sentences.h"

#include <utf8proc.h>

#include <cstdlib>
#include <memory>
#include <set>
#include <span>
#include <string_view>
#include <utility>

#include "judge/base/display.h"
#include "judge/base/text.h"
#include "judge/statement/regex.h"

namespace judge::statement {
namespace {

constexpr std::size_t kLongestSentence = 1000;

struct Rewrite {
  const char* pattern;
  const char* replacement;
};

// Compatibility forms would make 10⁵ into 105.
constexpr Rewrite kScripts[] = {
    {R"(\\u200b)", "\xe2\x80\x8b"},  // As `statement.md` spells it.
    {R"(\\_)", "_"},
    {"(?:⁻|⁰|¹|²|³|⁴|⁵|⁶|⁷|⁸|⁹)+", "^$0"},
    {"(?:₀|₁|₂|₃|₄|₅|₆|₇|₈|₉|ᵢ|ⱼ|ₙ)+", "_{$0}"},
    {R"((?<=\d)(?:\\[,;! ]|\{,\}|\xe2\x80[\x89\xaf])\s*(?=\d{3}\b))", ""},
    // KaTeX is copied with each script on a line of its own, and a mark after a subscript.
    {R"((\w) ?\n(\S{1,8})\n\xe2\x80\x8b\n ?)", "$1_{$2}"},
    {R"((?<![\d.])(10|2) \n(\S{1,4})\n ?)", "$1^{$2}"},
    {R"(\xe2\x80[\x8b-\x8d]|\xe2\x81[\xa1-\xa4])", ""},
};

constexpr Rewrite kSigns[] = {
    {R"(!?\[([^\[\]]*)\]\(http[^)]*\)|\*\*(?=\w|[\x80-\xff])|(?<=[\w.:\x80-\xff])\*\*)", "$1"},
    {R"(\\(?:texttt|mathtt|tt)\s*\{([^{}]*)\})", "`$1`"},
    {R"(\\(?:text\w*|math\w+|operatorname|rm|it)\s*\{([^{}]*)\})", " $1"},
    {R"(\\(?:leq?q?|leqslant)(?![a-z])|≤|≦|⩽|=<|< =)", "<="},
    {R"(\\(?:geq?q?|geqslant)(?![a-z])|≥|≧|⩾)", ">="},
    {R"(\\(?:neq?(?![a-z])|not ?=)|≠)", "!="},
    {R"(\\lt(?![a-z])|\\<)", "<"},
    {R"(\\gt(?![a-z]))", ">"},
    {R"(\\[lcv]?dots[bc]?|⋯|⋮|‥|\.{3,}|(?:·|・){3})", " ... "},
    {R"(\\(?:times|cdot|ast)|×|·|⋅|∗|\\\*)", "*"},
    {R"(−|(?<![\w)] )–(?=\d)|(?<=\b[A-Za-z] )–(?= \d\b))", "-"},
    {R"(\\(?:[lr]?vert|mid)|∣)", "|"},
    {R"(\\in(?![a-z])|∈)", " in "},
    {"‘|’", "'"},
    {"“|”|「|」", "\""},
    {"、", ", "},
    {R"((?<![^\s(-])(['"])`([^`\s]{1,20})`\1)", "$1$2$1"},
    {R"re("\$([^$"]{3,})\$")re", " $1 "},
    {R"(\\sum(?:\\limits)?(?:\s*[_^](?:\{[^{}]*\}|\w))*|∑|Σ)", " sum of "},
    {R"(\\(?:left|right|displaystyle|q?quad|rm|hspace\{[^}]*\}|[,;:! ()\[\]])|(?<![`'"])(?:\$|~(?= *\())|\$(?![`'"]))",
     " "},
    {R"(\\(min|max|[_#%&{}]))", "$1"},
    {R"(\\ell\b)", "l"},
    {R"(\\lbrace)", "{"},
    {R"(\\rbrace)", "}"},
    {R"(\^\s*\{\s*(-?\w+)\s*\})", "^$1"},
    {R"(\^\s*\{([^{}]*)\})", "^($1)"},
    {R"(\s*_\s*\{\s*([^{}]*?)\s*\})", "[$1]"},
    {R"(\\[dt]?frac\s*\{([^{}]*)\}\s*\{([^{}]*)\})", "($1)/($2)"},
    {R"(\{([^{}]*)\\over ([^{}]*)\})", "($1)/($2)"},
    {R"(\{([^{},'"`]*(?:\{(?1)\}[^{},'"`]*)?)\}(?![`'"]))", " $1 "},
    {R"(\{([^{},'"`]+)\}(?![`'"]))", " $1 "},
    {R"([ \t]+)", " "},
    {R"((?<![\d.])(?<!\[)\d{1,3}\K,(?=\d{3}\b)|(?<=\d)[, ](?=000\b)|(?<=\d{4}),(?=\d{3}\b))", ""},
    {R"((?<=\d) ?천(?= ?(?:만|개|이|을|보|명)))", "000"},
    {R"((?<=\d) ?백(?=만))", "00"},
    {R"((?<=\d)만(?!큼| 주어|으로| ?존재| ?있))", "0000"},
    {R"((?<=\d) ?억)", "00000000"},
    {R"(\b(?:one|a|1) million)", "1000000"},
    {R"(\b(?:one|a|1) billion)", "1000000000"},
    {R"(\b([mnMNHRr]) x (?=[A-Za-z]\b|\()|\b(\d) ?[xX] ?(?=10\^))", "$1$2*"},
};

// A copy may hold each formula two or three times in a row, once perhaps as TeX.
constexpr Rewrite kDoubles[] = {
    {R"((?<![\w,])([^\s(]{3,80}?)([ -~]{0,120}?\\[ -~]{1,120}?)\1)", "$2"},
    {R"((?<![\w,])(?=[-\d^*]*(?:[A-Za-z|]|≤|<|⋅))(\S{1,80}?)\1{1,2}(?![\w]))", "$1"},
};

// Pages have no subscripts in their copies, and Baekjoon often none to begin with.
constexpr Rewrite kSubscripts[] = {
    // In "with weight -9 <= w", nothing is subtracted from the weight.
    {R"(\b([a-z]{3,}|by|of|to) +(?=- ?\d[\d^*. ]*<))", "$1: "},
    {R"((?<![\w'`])([A-Za-z])(?:'|′|\^\(?(?:\\prime|′)\)?)(?=[-_\[ ,<=)]))", "$12"},
    {R"((?<![A-Za-z_])([A-Za-z]\d?) ?_ ?(\d+|[A-Za-z](?![a-z])))", "$1[$2]"},
    {R"((?<=[a-z]{2}|[A-Z]{2})_(\d+|[ijknmqNMQT])\b)", "[$1]"},
    {R"(\b([A-Za-z])1(?=[, ]+\1[2][, ]+(?:\w+[, ]+)?\.\.\.)[, ]+\1[2][, \w]+\.\.\.[, ]+\1(\w(?:-1)?)\b)",
     "$1[1], ..., $1[$2]"},
    {R"(\b(?![hH]i\b)([A-Za-z])(i)(?:,?(j))?\b)", "$1[$2$3]"},
};

constexpr const char* kKoreanElement =
    R"((\w|\])(?:\s*(?:배열)?의\s*|(?<=[a-z]{2}) )(?:(?:각 |모든 )?(?:원소|요소|성분)|(?:각|모든) (?:수|값|숫자))(?:들)?(?:의 (?:값|크기)| ?값)?(?!의? (?:개수|수)))";

constexpr Rewrite kPhrases[] = {
    {R"((?<=\w)\[(\w[^\[\],]*), ?([^\[\],]+)\]|(?<=\w)\[(i)(j)\])", "[$1$3][$2$4]"},
    {R"(\[(\w) ?([-+]) ?(\w)\])", "[$1$2$3]"},
    {R"re("( ?(?:\w\d?(?:\[\w\])? +)+[A-Za-z]\d?(?:\[\w\])? ?)")re", " $1 "},
    {R"(\b(\w+)\[\d\](?: ?\+ ?\1\[\d\])* ?\+? ?\.\.\. ?(?:\+ ?\1\[[^\]]+\] ?)+)", "sum($1) "},
    {R"(\b(\w+)\[i\]\[j\] ?==? ?\1\[j\]\[i\])", "$1 is symmetric"},
    {R"(\b(\w+)\[i\]\[i\] ?==? ?(\d)\b)", "$1 has the diagonal $2"},
    {R"(\b([A-Za-z]\w*)(?:, ?|와 |과 )([A-Za-z]\w*)((?: ?(?:배열)?의 (?:각 |모든 )?(?:원소|길이|크기))+))",
     "$1$3, $2$3"},
    {kKoreanElement, "$1[i]"},
    {kKoreanElement, "$1[i]"},
    {R"(\b(\w+) ?(?:은|는) ([A-Za-z]) ?\* ?([A-Za-z])\b)", "len($1) == $2; len($1[i]) == $3; $1는"},
    {R"(세로 ?\(행\)|행 ?\(세로\))", "세로"},
    {R"(가로 ?\(열\)|열 ?\(가로\))", "가로"},
    {R"((?i)^at most ([\d^* ]+) (?:total )?calls\b.*)", "len(calls) <= $1"},
    {R"(((?&r)) ?(?:은|는) (?:길이|크기)가 ?([\w*+-]+) ?(?:인|입니다))", "len($1) == $2 , $1는"},
    {R"(((?&r))\.(?:length|size)\b(?:\(\))?)", "len($1)"},
    {R"(\b([a-z]) == (len\((?&r)\)) \+ 1\b)", "$2 == $1 - 1"},
    {R"(\| ?((?&r)) ?\|)", "len($1)"},
    {R"(\|([-+\w\[\] ]+)\|)", "abs($1)"},
    {R"(((?&r)) ?(?:의|の|배열의) ?(?:길이|크기|長さ|행의? (?:길이|개수)|세로 길이|원소의? (?:개수|수)))",
     "len($1)"},
    {R"(((?&r)) ?의 ?(?:각 )?(?:열의? (?:길이|개수)|가로 길이))", "len($1[i])"},
    {R"((len\((?&r)\)) ?(?:는|은) (\d+|[A-Za-z]) ?입니다)", "$1 == $2"},
    {R"((len\((?&r)\)), (len\((?&r)\)) ?(?:는|은) (?:서로 |항상 )?같(?:습니다|다|고))",
     "$1 == $2 "},
    {R"((?i)(?:total length|sum of (?:the )?lengths) of (?:all |the |these |given )*(?:(?:string|word|pattern)s? ?)?(\w\b(?:\[\w\])?)?)",
     "sum(len($1)) "},
    {R"((?i)(?:the )?lengths? of (?:the |each )?(?:string |array )?(?!the\b)((?&r))(?= (?:is|does|will|<|=)))",
     "len($1)"},
    {R"((?i)sum of +(?:the |all )*(?:values (?:of )?)?(len\((?&r)\)|(?:\d ?[*^] ?)?(?&r)(?: ?[*+^] ?\w+)*)(?<![a-z]{3})(?:,? +and +(?:the sum of )?([a-z])\b)?)",
     "sum($1), sum($2)"},
    {R"((len\((?&r)\)|(?&r)(?: ?\* ?\w)?) ?(?:의|の) ?(?:총 ?합|합|総和|合計))", "sum($1)"},
    {R"(, sum\(\))", ""},
    {R"( ?(?<![<>!=])==? ?0 (?:or|또는) 1\b)", " is 0 or 1"},
    {R"((?| is (?:divisible by|a multiple of) (\w+)| ?(?:は|은|는) ?(\w+) ?(?:の倍数|의 배수)))",
     " % $1 == 0 "},
    {R"(\] \[(?=\w\]))", "]["},
    {R"((?i)number of (?:the )?nodes(?: in (?:the|each|both) (?:\w+ ){0,2}?(?:tree|list)s?)?)",
     "len(Node)"},
    {R"(len\(Node\) is ([a-z]{1,2})\.)", "len(Node) == $1"},
    {R"((?i)\bnode\.val(?:ue)?\b)", "Node[i]"},
    {" +", " "},
};

std::string rewritten(std::string text, std::span<const Rewrite> rewrites) {
  for (const auto& [pattern, replacement] : rewrites) {
    text =
        replace(pattern + std::string(R"((?(DEFINE)(?<r>\b[A-Za-z]\w*+(?:\[[^\[\]]{0,9}\])*+)))"),
                replacement, text);
  }
  return text;
}

std::string in_compatibility_form(const std::string& text) {
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> form(
      utf8proc_NFKC(reinterpret_cast<const utf8proc_uint8_t*>(text.c_str())), &std::free);
  return form ? reinterpret_cast<const char*>(form.get()) : text;
}

void respell_names(std::vector<Sentence>& sentences) {
  std::string all;
  for (const Sentence& sentence : sentences) {
    if (sentence.part <= Part::kConstraints) all += sentence.text + "\n";
  }
  const auto respell = [&](const std::string& pattern, const std::string& spelling) {
    for (Sentence& sentence : sentences) sentence.text = replace(pattern, spelling, sentence.text);
  };
  // In `s[x]` and `s[y]`, the subscripts are part of two names, unless the page counts through s.
  const std::string subscript = R"()\[([a-z]{1,3}|[A-Z])\](?!\[))";
  std::set<std::string> names;
  for (const Match& use : find_all(R"(\b([A-Za-z])" + subscript, all)) names.insert(use[1]);
  for (const std::string& name : names) {
    if (!has(R"(\b)" + name + R"(\[(?:\d|[ijk]\b))", all))
      respell(R"(\b()" + name + subscript, "$1_$2");
  }
  // Some pages bound N, and go on to call it n.
  const std::string bounded = R"((?: ?, ?\w)* ?<=? ?\d)";
  if (has(R"(\bN)" + bounded, all) &&
      !has(R"(\bn(?:\[|)" + bounded + R"()|(?:integers?|정수) n\b)", all))
    respell(R"((?<![\w'"\\])n\b)", "N");
}

}  // namespace

std::vector<Sentence> sentences_of(const Page& page) {
  const std::string bounds = page.input + page.constraints;
  const bool is_doubled = has(R"(((?:\w|-)+≤\S{3,60}?)(?:\1|[ -~]{1,60}\\le))", bounds);
  std::vector<Sentence> sentences;
  std::set<std::string> known;
  for (const auto& [part, written] :
       {std::pair(Part::kInput, &page.input), std::pair(Part::kConstraints, &page.constraints),
        std::pair(Part::kLegend, &page.legend), std::pair(Part::kOutput, &page.output)}) {
    std::string text = in_compatibility_form(rewritten(*written, kScripts));
    if (is_doubled) text = rewritten(text, kDoubles);
    // A line that was only wrapped, or broken after a formula, goes on.
    text =
        replace(R"((?<=[^\n])\n(?=[),.]| [^-*\s])|(?:,|\b[a-z]{2,})\K\n(?=[a-z]{2,} [a-z]{2}|\$))",
                " ", text);
    if (!has(R"(\^|\d{5}|,000|⁴|⁵|⁹|10 \n)", bounds)) {
      // Superscripts were lost in copying: 105 is 10^5.
      text = replace(R"((?<![\d.,])(?:(10)(-?[3-9]|1[0-8])|(2)(3[12]|63))\b)", "$1$3^$2$4", text);
    }
    text = rewritten(text, kSigns);
    if (!page.is_function) text = rewritten(text, kSubscripts);
    for (
        const Match& piece : find_all(
            R"([^\n]+?(?:(?<![.\s]|i\.e|e\.g)(?:\.|\s\.(?! [\x80-\xff]))(?= |$)(?! [`'"])|。|(?<=다)\.|(?=\n)|$))",
            text)) {
      Sentence sentence{
          part, replace(R"(^\s*(?:[-*•] +)?|\s+$)", "",
                        piece[0].substr(0, base::character_start(piece[0], kLongestSentence)))};
      for (const Match& quote :
           find_all(R"re(`['"]?([^`]{1,20}?)['"]?`|(?<!\w)'([^'`]{1,20})'|"([^"`]{1,20})")re",
                    sentence.text)) {
        sentence.quoted.push_back(quote[1] + quote[2] + quote[3]);
      }
      sentence.text = rewritten(replace("`", "", sentence.text), kPhrases);
      const bool is_new =
          part == Part::kInput || part == Part::kOutput || !known.contains(sentence.text);
      known.insert(sentence.text);
      if (!sentence.text.empty() && is_new) sentences.push_back(std::move(sentence));
    }
  }
  if (!page.is_function) respell_names(sentences);
  return sentences;
}

}  // namespace judge::statement
