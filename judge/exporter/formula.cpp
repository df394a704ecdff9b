#include "judge/exporter/formula.h"

#include <vector>

#include "judge/statement/regex.h"

namespace judge::exporter {
namespace {

// Those of LaTeX, amsmath and amssymb that statements use.
constexpr const char* kMathCommands =
    "(?i:(?:var)?(?:gamma|delta|theta|lambda|xi|pi|sigma|upsilon|phi|psi|omega))|alpha|beta|zeta|"
    "eta|iota|kappa|mu|nu|(?:var)?(?:epsilon|rho)|tau|chi|ell|aleph|infty|partial|nabla|prime|"
    "n?[lg]eq?|[lg]eq(?:q|slant)|neq?|ll|gg|approx|equiv|sim|simeq|cong|propto|(?:prec|succ)(?:eq)?"
    "|"
    "n?mid|parallel|perp|in|ni|notin|su[bp]set(?:eq|neq)?|emptyset|varnothing|forall|n?exists|"
    "times|div|pm|mp|ast|star|circ|bullet|setminus|backslash|l?not|neg|land|lor|dagger|"
    "(?:big)?(?:cup|cap|vee|wedge|oplus|otimes|odot)|sum|prod|o?int|(?:no)?limits|[bp]?mod|"
    "(?:arc)?(?:sin|cos|tan)h?|cot|exp|log|lg|ln|lim|min|max|sup|inf|gcd|det|deg|dim|arg|Pr|"
    "[dtc]?frac|[dt]?binom|over|choose|sqrt|[lcvd]?dots[bc]?|cdot|colon|angle|triangle|square|"
    "left|middle|right|[bB]igg?[lrm]?|[lr](?:floor|ceil|angle|brace|brack)|[lr]?[vV]ert|top|bot|"
    "to|gets|mapsto|implies|iff|(?:[lL]ong)?(?:left|right|leftright)arrow|"
    "(?:Left|Right|Leftright|[uU]p|[dD]own)arrow|x(?:left|right)arrow|overrightarrow|"
    "(?:over|under)(?:line|brace|set)|stackrel|substack|bar|(?:wide)?(?:hat|tilde)|vec|d?dot|"
    "text(?:rm|bf|it|tt|sf|style|color)?|math(?:rm|bf|it|tt|sf|bb|cal|frak|bin|op|rel)|rm|bf|it|tt|"
    "boldsymbol|operatorname|mbox|boxed|color|displaystyle|scriptstyle|q?quad|hspace|phantom|hline|"
    "[ ,;:!{}|\\\\%#&_$\\n]";
constexpr const char* kMathEnvironments = "cases|aligned|gathered|array|(?:[pbBvV]|small)?matrix";

}  // namespace

std::optional<std::string> stray_in_formula(std::string_view tex) {
  std::vector<std::string> open;  // Environments, and "" for a brace.
  for (const statement::Match& token :
       statement::find_all(R"((?s)\\(begin|end)\{(\w+)\}|\\([a-zA-Z]+|.?)|\^\^|[{}%#$&])", tex)) {
    if (token[0] == "{" ||
        (token[1] == "begin" && statement::match_whole(kMathEnvironments, token[2]))) {
      open.push_back(token[2]);
    } else if ((token[0] == "}" || token[1] == "end") && !open.empty() && open.back() == token[2]) {
      open.pop_back();
    } else if (token[0] == "&" ? open.empty() || open.back().empty()
                               : !statement::match_whole(kMathCommands, token[3])) {
      return token[0];
    }
  }
  if (open.empty()) return std::nullopt;
  return open.back().empty() ? "{" : "\\begin{" + open.back() + "}";
}

}  // namespace judge::exporter
