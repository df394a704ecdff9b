// Problems' pages; a draft must accept every sample.
#include <array>

#include "judge/fuzz/fuzz.h"
#include "judge/spec/validate.h"
#include "judge/statement/draft.h"

void judge::fuzz::examine(unsigned choice, std::string_view text) {
  // Few mutants would keep a sample of their own, so most are only a part of a page.
  const auto [words, sample] = two_parts(text);
  const std::string said(words), shown(sample);
  const std::array<std::string, 4> pages{
      std::string(text), "<html><body>" + std::string(text) + "</body></html>",
      "Input\n" + said + "\nSample Input 1\n```\n" + shown + "\n```\nSample Output 1\n1\n",
      "Example 1:\nInput: a = " + shown + "\nOutput: 1\nConstraints:\n" + said};
  const statement::Page page = statement::read_page(pages.at(choice % pages.size()), "fuzz");
  const std::optional<spec::Spec> draft = statement::draft_spec(page);
  if (!draft) return;
  for (const statement::Sample& own : page.samples)
    expect(spec::validate(*draft, own.input).valid());
}
