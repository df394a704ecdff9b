#include "judge/statement/page.h"

#include <algorithm>
#include <deque>
#include <utility>

#include <fmt/format.h>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/statement/examples.h"
#include "judge/statement/markdown.h"
#include "judge/statement/regex.h"
#include "judge/statement/remarks.h"

namespace judge::statement {
namespace {

constexpr std::size_t kMostSamples = 100;
constexpr std::size_t kMostLines = 50'000;
constexpr std::size_t kMostPartBytes = 32 * base::kKiB;

enum class Label : std::uint8_t {
  kNone,
  kSampleInput,
  kSampleOutput,
  kBothSamples,  // The two headings of a table that was copied as text.
  kExamples,
  kInput,
  kOutput,
  kConstraints,
  kLegend,
  kInteraction,
  kAside,
};

struct Heading {
  Label label = Label::kNone;
  std::string rest;  // What follows its colon.
};

Heading heading_of(const Block& block) {
  // In the order of Label.
  static const std::string kLabels =
      R"((?i)(?:((?:sample|example) input|input example|예제 ?입력|입력 ?예(?:시|제)?|입력(?= #)|入力例))"
      R"(|((?:sample|example) output|output for (?:the )?sample input|예제 ?출력|출력 ?예(?:시|제)?|출력(?= #)|出力例))"
      R"(|(sample input \d+\s+sample output)|(examples?|samples?|sample tests?|입출력 ?예(?:제|시)?|예제 입출력|예제))"
      R"(|(inputs?|입력|入力)|(outputs?|출력|出力))"
      R"(|(constraints?|limits|제한 ?(?:사항|조건)?|制約)|(problem statement|description|문제(?: 설명)?|問題文))"
      R"(|(interaction(?: protocol)?|sample interaction|인터랙션)|(notes?|explanation|hints?|scoring|subtasks?)"
      R"(|partial scores?|follow.?up|seen this question.*|topics|입출력 ?예 ?설명|힌트|노트|출처|서브태스크|部分点|注記)))"
      R"((?: format| specification| 형식| 설명)?\s*#?\d*\s*(?:copy|복사)?\s*(?:(?::|：)\s*((?s:.*)))?)";
  if (block.fenced) {
    if (has(R"(^input\d)", block.info)) return {Label::kSampleInput};
    return {has(R"(^output\d)", block.info) ? Label::kSampleOutput : Label::kNone};
  }
  const std::string bare = replace(
      R"(^- (?=(?:입력|출력):)|^[#>\s]++(?:\[(?=[\x80-\xff]))?|\*\*(?=[A-Z]|:|\s|$|[\x80-\xff])|(?<=[\x80-\xff])\]\s*$)",
      "", block.text);
  if (const auto match = match_whole(kLabels, bare)) {
    const auto group = std::find_if(match->groups.begin() + 1, match->groups.end(),
                                    [](const std::string& text) { return !text.empty(); });
    return {static_cast<Label>(group - match->groups.begin()), match->groups.back()};
  }
  return {has(R"(^#{2,6} (?:\*\*)?(?:\w\w|[\x80-\xff]))", block.text) ? Label::kAside
                                                                      : Label::kNone};
}

bool is_prose(std::string_view line) {
  return has(
      R"((?:[A-Za-z]{2,},? +(?:\S+ +)?){3}.*[.:]\s*$|(?:[A-Za-z]{2,} +(?:\S+ +)?){7}|[\xe3-\xed].{12}|\$.+\$|^(?:---|!\[))",
      line);
}

class PageReader {
 public:
  PageReader(Page& page, std::string file) : page_(page), file_(std::move(file)) {
    for (Block& block : blocks_of(page.markdown, file_)) {
      // LeetCode has a whole example in one block.
      if (!block.fenced || !has(R"(^\s*Input\b)", block.text) ||
          !has(R"(\bOutput\b)", block.text)) {
        blocks_.push_back(std::move(block));
        continue;
      }
      const std::string text = replace(R"((?<=\S) +(?=Output:))", "\n", block.text);
      for (const std::string_view line : base::split_lines(text))
        blocks_.push_back({std::string(line)});
    }
    if (blocks_.size() > kMostLines) {
      fail(fmt::format("this page has more than {} lines; copy only the problem",
                       base::format_count(kMostLines)));
    }
    for (const Block& block : blocks_) headings_.push_back(heading_of(block));
  }

  void read() {
    while (next_ < blocks_.size()) {
      const Block& block = blocks_[next_];
      const Heading& heading = headings_[next_];
      // A fence may be its own heading, and is then read as what follows it.
      const bool is_stray =
          block.fenced && heading.label == Label::kSampleOutput && inputs_.empty();
      if (heading.label == Label::kNone || !block.fenced || is_stray) ++next_;
      if (is_stray) continue;
      if (heading.label != Label::kNone) {
        follow(heading);
      } else if (block.fenced && part_ != &page_.input) {
        page_.code.push_back(block.text);
      } else if (part_ != nullptr &&
                 !has(R"(^\s*(?:standard (?:in|out)put|std(?:in|out))\s*$)", block.text)) {
        *part_ += block.text + "\n";
      } else if (part_ != nullptr) {
        part_ = &page_.legend;  // Codeforces names the streams above the legend.
      }
    }
    if (!inputs_.empty() && !page_.interactive) {
      fail(fmt::format("sample {} has an input but no output; is the page cut short?",
                       page_.samples.size() + 1));
    }
  }

 private:
  [[noreturn]] void fail(const std::string& message) const {
    throw base::UserError(message, {file_});
  }

  void follow(const Heading& heading) {
    Label label = heading.label;
    skip_blank();
    const bool has_block = next_ < blocks_.size() && blocks_[next_].fenced;
    // A legend may have examples of its own, before the input is described.
    if (label == Label::kInput && page_.input.empty() && heading.rest.empty() && at_line() &&
        is_prose(blocks_[next_].text) && !has(R"(^`?\w+ ?=|^\[)", blocks_[next_].text))
      in_examples_ = false;
    if (label == Label::kInput && (in_examples_ || has(R"(^`?\w+ ?=)", heading.rest) ||
                                   (has_block && !page_.output.empty()))) {
      label = Label::kSampleInput;
      page_.is_function = page_.input.empty() && !has_block;
    }
    if (label == Label::kOutput && !inputs_.empty()) label = Label::kSampleOutput;
    if (label == Label::kAside && part_ == &page_.legend && page_.samples.empty())
      label = Label::kLegend;
    if (label == Label::kInteraction) page_.interactive = true;
    part_ = label == Label::kInput         ? &page_.input
            : label == Label::kOutput      ? &page_.output
            : label == Label::kConstraints ? &page_.constraints
            : label == Label::kLegend      ? &page_.legend
                                           : nullptr;
    if (part_ != nullptr) *part_ += heading.rest.empty() ? "" : heading.rest + "\n";
    if (part_ != nullptr || label == Label::kExamples) in_examples_ = part_ == nullptr;
    if (label == Label::kExamples && page_.samples.empty()) read_table();
    if (label == Label::kBothSamples) read_copied_table();
    if (label == Label::kSampleInput) inputs_.push_back(body(heading, /*is_answer=*/false));
    if (label == Label::kSampleOutput && !inputs_.empty()) {
      if (next_ == blocks_.size() && heading.rest.empty()) return;
      add({inputs_.front(), body(heading, /*is_answer=*/true)});
      inputs_.pop_front();
    }
  }

  void add(Sample sample) {
    if (page_.is_function && !page_.interactive) {
      const std::optional<Sample> tidy = tidy_example(sample);
      if (!tidy && !page_.samples.empty()) return;
      if (!tidy && has(R"(^\s*(?:\w+ ?=|\[))", sample.input)) {
        fail(
            "example 1 is not a function's arguments and its result; is the page cut short, or "
            "does the site judge it in a way of its own?");
      }
      page_.is_function = tidy.has_value();
      if (tidy) sample = *tidy;
    }
    if (std::ranges::count(page_.samples, sample.input, &Sample::input) > 0) return;
    if (page_.samples.size() == kMostSamples) {
      fail(fmt::format("this page has more than {} samples; copy only one problem", kMostSamples));
    }
    page_.samples.push_back(std::move(sample));
  }

  void skip_blank() {
    while (next_ < blocks_.size() && !blocks_[next_].fenced &&
           match_whole(R"(\s*(?:Copy|복사)?\s*)", blocks_[next_].text)) {
      ++next_;
    }
  }

  [[nodiscard]] bool at_line() const {
    return next_ < blocks_.size() && !blocks_[next_].fenced &&
           headings_[next_].label == Label::kNone;
  }

  // Without a fence, nothing marks where an answer ends and its explanation starts.
  std::string body(const Heading& heading, bool is_answer) {
    if (heading.rest.empty() && next_ < blocks_.size() && blocks_[next_].fenced) {
      const std::string& block = blocks_[next_++].text;
      return block.substr(0, block.find('\n', block.find_last_not_of('\n') + 1) + 1);
    }
    std::string text = heading.rest.empty() ? "" : heading.rest + "\n";
    for (bool after_gap = false; at_line(); ++next_) {
      const std::string& line = blocks_[next_].text;
      if (is_answer && !text.empty()) {
        if (page_.is_function && std::ranges::count(text, '[') <= std::ranges::count(text, ']'))
          break;
        const bool is_like_first = line.starts_with(text.substr(0, 4));
        if (!is_like_first && (after_gap ? has(R"([^\s\d.-]|^---)", line) : is_prose(line))) break;
      }
      after_gap = base::trim(line).empty();
      text += line + "\n";
    }
    text.erase(text.find_last_not_of(" \t\n") + 1);
    return text.empty() ? text : text + "\n";
  }

  // Programmers has a column for each parameter, and then the result. Others number or explain.
  void read_table() {
    std::vector<std::string> names;
    for (; at_line() && has(R"(^\s*\||\t)", blocks_[next_].text); ++next_) {
      std::vector<std::string> cells;
      for (const Match& cell : find_all(R"((?:\\\||[^|\t])++)", base::trim(blocks_[next_].text)))
        cells.push_back(replace(R"(^[\s`]+|[\s`]+$|\\(?=\|))", "", cell[0]));
      if (names.empty()) {
        names = cells;
      } else if (cells.size() == names.size() && !match_whole(":?-+:?", cells[0])) {
        read_row(names, cells);
      }
    }
  }

  void read_row(const std::vector<std::string>& names, const std::vector<std::string>& cells) {
    Sample sample;
    std::string name;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      if (has("(?i)^(?:no\\.?|예제|설명|번호)$", names[i])) continue;
      if (!name.empty()) sample.input += fmt::format("{} = {}\n", name, sample.answer);
      const auto own = find(R"([A-Za-z_]\w*)", names[i]);
      name = own ? (*own)[0] : fmt::format("x{}", i + 1);
      const bool is_bare =
          match_whole(R"((?!(?i:true|false|null)$|[-\d.,e]+$)[\w][^"\\]*)", cells[i]).has_value();
      sample.answer = is_bare ? '"' + cells[i] + '"' : cells[i];
    }
    if (sample.input.empty()) return;
    page_.is_function = true;
    add(std::move(sample));
  }

  void read_copied_table() {
    const std::string text = body({}, /*is_answer=*/false);
    const auto cells = match_whole(R"(((?:.+\n)+)\s*\n((?:.+\n)+)(?s:\n.*)?)", text);
    if (cells) return add({(*cells)[1], (*cells)[2]});
    if (const auto lines = match_whole(R"((.+\n)(.+\n))", text))
      return add({(*lines)[1], (*lines)[2]});
    fail(
        "this copy does not show where a sample's input ends; put an empty line before each "
        "output, or save the page as HTML");
  }

  Page& page_;
  std::string file_;
  std::vector<Block> blocks_;
  std::vector<Heading> headings_;
  std::size_t next_ = 0;
  std::string* part_ = &page_.legend;
  bool in_examples_ = false;
  std::deque<std::string> inputs_;  // Those whose outputs are yet to come.
};

void read_origin(Page& page, std::string_view bytes) {
  const std::string address =
      R"((https?://(?:\w+\.)*(?:atcoder\.jp|codeforces\.com|acmicpc\.net|leetcode\.c\w+|programmers\.co\.kr|kattis\.com|cses\.fi)/[\w/.-]{0,80}(?:tasks?|problems?|lessons)/[\w/-]{1,100}))";
  auto found = find(
      R"((?:saved from url=\(\d+\)|og:url"\s+content="|canonical"\s+href="))" + address, bytes);
  if (!found) found = find(address, bytes.substr(0, 2000));
  if (found) page.source = (*found)[1];
  auto title = find(R"((?m)^(?:# +(.+)|([A-Z]\d?(?:\.| -) .+)|(\d+\. .+))$)",
                    page.markdown.substr(0, kMostPartBytes));
  if (!title) return;
  const std::string text = (*title)[1] + (*title)[2] + (*title)[3];
  if (heading_of({text}).label != Label::kNone) return;
  page.title = base::abbreviate(base::trim(replace(R"(\[([^\]]*)\]\(.*\))", "$1", text)), 100);
}

}  // namespace

Page read_page(std::string_view bytes, const std::string& file) {
  if (bytes.size() > kMostPageBytes) {
    throw base::UserError(fmt::format("this page is larger than {}; copy only the problem's text",
                                      base::format_bytes(kMostPageBytes)),
                          {file});
  }
  Page page{.markdown = to_markdown(bytes, file)};
  page.interactive = has(R"((?i)this is an interactive (?:problem|task))", page.markdown);
  PageReader(page, file).read();
  for (std::string* part : {&page.legend, &page.input, &page.constraints, &page.output}) {
    if (part->size() <= kMostPartBytes) continue;
    throw base::UserError(
        fmt::format("a part of this statement is longer than {}; copy only the problem",
                    base::format_bytes(kMostPartBytes)),
        {file});
  }
  // Starter code that was copied with the text has no fence.
  if (const auto start =
          find(R"((?m)^[^`\n]{0,40}\b[Ss]olution ?[({:](?s:.{0,2000}))", page.markdown)) {
    page.code.push_back((*start)[0]);
  }
  read_origin(page, bytes);
  read_limits(page);
  read_judging(page);
  return page;
}

}  // namespace judge::statement
