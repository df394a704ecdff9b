#include "judge/statement/alphabets.h"

#include <algorithm>
#include <cctype>
#include <set>
#include <string>

#include <fmt/format.h>

#include "judge/base/text.h"
#include "judge/statement/regex.h"
#include "judge/statement/terms.h"

namespace judge::statement {
namespace {

struct Alphabet {
  const char* pattern;
  const char* letters;
};

constexpr const char* kLower = "abcdefghijklmnopqrstuvwxyz";
constexpr const char* kUpper = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr Alphabet kAlphabets[] = {
    {R"((?i)lower[- ]?(?:case|and|or)|\bsmall (?:latin|english|letters)|소문자|小文字)", kLower},
    {R"((?i)upper[- ]?(?:case|and|or)|capital|대문자|대,? ?소문자|大文字)", kUpper},
    {R"((?i)\bdigits?\b|숫자|数字)", "0123456789"},
    {R"((?i)\b(?:binary|bit) (?:string|matrix|grid|digits)|zero(?:e)?s and ones|\b0 ?(?:and|or|과|와|또는|と|,) ?1\b)",
     "01"},
    {R"((?i)\bspaces?\b(?![- ]sep)|공백)", " "},
    {R"((?i)parenthes[ie]s|bracket sequence|괄호)", "()"},
};

std::set<char> letters_in(const Sentence& sentence, const Seen& seen) {
  // In "uppercase 'T' and 'F'", the kind of letter only describes those that are listed.
  std::set<char> listed;
  for (const Match& letter : find_all(R"((?<=[ '"])[A-Z](?=[ ,'"]|\.?$))", sentence.text)) {
    if (seen.letters.contains(letter[0][0]) || has("^['\"]", sentence.text.substr(letter.end)))
      listed.insert(letter[0][0]);
  }
  if (listed.size() > 1 && !listed.contains('Z') && seen.letters.size() > 1 &&
      std::ranges::includes(listed, seen.letters) &&
      has("(?i)upper|capital|대문자|大文字", sentence.text))
    return listed;
  std::string letters;
  for (const auto& [pattern, own] : kAlphabets) {
    if (has(pattern, sentence.text)) letters += own;
  }
  if (!has("[A-Za-z]", letters) &&
      has(R"((?i)(?:english|latin) (?:letters|alphabet)|알파벳|영문자|英字)", sentence.text)) {
    for (const char* own : {kLower, kUpper}) {
      if (seen.letters.lower_bound(own[0]) != seen.letters.upper_bound(own[25])) letters += own;
    }
  }
  // "Binary digits" are not all the digits.
  if (letters.find("901") != std::string::npos && !has("0 ?(?:-|–|~|to) ?'?9", sentence.text) &&
      seen.letters.upper_bound('1') == seen.letters.end())
    letters = replace("[2-9]", "", letters);
  if (!seen.letters.contains(' ')) std::erase(letters, ' ');
  if (!seen.letters.contains('(')) letters = replace("[()]", "", letters);
  for (const Match& range : find_all(
           R"((?<![\w-])['"]?(\w)['"]? ?(?:-|–|~|to|\.\.\.?|through|부터) ?['"]?(\w)['"]?(?!\w))",
           replace(R"((between '?\w'?) and)", "$1 to", sentence.text))) {
    const char first = range[1][0], last = range[2][0];
    if (!has("^[aA01]$", range[1]) || last <= first || last - first > 25) continue;
    if (first == '1' && (last > '9' || !has("digit|숫자|数字", sentence.text))) continue;
    if (first == '1' && !seen.letters.contains('0')) std::erase(letters, '0');
    if (!base::is_digit(first))
      std::erase_if(letters, [&](char letter) { return letter > last && letter < first + 26; });
    for (char letter = first; letter <= last; ++letter) letters += letter;
  }
  for (const std::string& quote : sentence.quoted) {
    // A name in a typewriter's font is no letter.
    const bool is_name = std::isalpha(static_cast<unsigned char>(quote[0])) != 0 &&
                         !seen.letters.contains(quote[0]) &&
                         !has("['\"]" + literal(quote), sentence.text);
    if (quote.size() == 1 && !is_name) letters += quote;
  }
  if (letters.empty() && has("(?i)character|letter|문자|文字", sentence.text)) {
    for (const Match& bare : find_all(R"((?<=[ (])[^\s,](?=[ ,)]|\.?$))", sentence.text)) {
      if (seen.letters.contains(bare[0][0])) letters += bare[0];
    }
  }
  return {letters.begin(), letters.end()};
}

void apply_alphabet(Trial& trial, std::size_t index, std::vector<Facts>& facts) {
  const Seen seen = trial.field(index).seen;
  const auto covers = [&](const auto& all, const auto& own) {
    return std::ranges::includes(all, own);
  };
  // First by one sentence that names the field, then by any, and then by all of them together.
  for (int turn = 0; turn < 3; ++turn) {
    std::set<char> letters;
    std::vector<Facts*> used;
    for (Facts& stated : facts) {
      if (turn == 0 &&
          std::ranges::count(fields_named_in(trial.sketch(), stated.sentence.text), index) == 0)
        continue;
      const std::set<std::string> words(stated.sentence.quoted.begin(),
                                        stated.sentence.quoted.end());
      std::vector<std::string> choices;
      for (const std::string& word : words) {
        if (!trial.sketch().symbols.contains(word) && match_whole(R"([\w+-]+)", word))
          choices.push_back(literal(word));
      }
      const bool lists_words =
          stated.sentence.part != Part::kLegend && covers(words, seen.words) &&
          std::ranges::any_of(seen.words, [](const std::string& word) { return word.size() > 1; });
      if (lists_words &&
          trial.attempt(index, [&](Field& field) { field.pattern = base::join(choices, "|"); })) {
        stated.is_used = true;
        return;
      }
      const std::set<char> own = letters_in(stated.sentence, seen);
      if (std::ranges::none_of(own, [&](char letter) { return seen.letters.contains(letter); }))
        continue;
      if (turn < 2) letters.clear(), used.clear();
      letters.insert(own.begin(), own.end());
      used.push_back(&stated);
      if (!covers(letters, seen.letters) ||
          !trial.attempt(index, [&](Field& field) { field.letters = letters; }))
        continue;
      for (Facts* source : used) source->is_used = true;
      return;
    }
  }
}

// A start and a goal stand once on a map. Fewer inputs are never invalid ones.
void keep_lone_marks(Trial& trial, std::size_t index) {
  const Field field = trial.field(index);
  const Field& width = trial.field(field.length.value_or(index));
  const bool is_ragged = width.same_as.empty() && width.seen.low != width.seen.high;
  if (!trial.sketch().is_repeated(field) || is_ragged || !field.pattern.empty() ||
      field.seen.letters.size() < 3 || field.seen.letters.size() > 8 || field.letters.size() > 10 ||
      std::ranges::none_of(field.seen.words,
                           [](const std::string& word) { return word.size() > 2; }))
    return;
  for (const char letter : field.seen.letters) {
    if (letter != '.' && letter != '#' && letter != '0' && letter != '1' &&
        (!base::is_digit(letter) || !field.letters.empty()))
      trial.add_rule(fmt::format("count({}, '{}') == 1", field.name, letter), field.line,
                     field.sizes.empty() ? Trial::Scope::kRows : Trial::Scope::kLine);
  }
}

// "No leading zeros", "words with one space between them" and "at least one x".
void apply_forms(Trial& trial, std::size_t index, const Facts& stated) {
  const Fields named = fields_named_in(trial.sketch(), stated.sentence.text);
  if (stated.sentence.part == Part::kLegend ||
      (!named.empty() && std::ranges::count(named, index) == 0))
    return;
  const Field field = trial.field(index);
  const auto take = [&](Field::Form form) {
    // A pattern has its own length, which no other value can bound.
    if (!field.length || !trial.field(*field.length).highs.empty()) return;
    trial.attempt([&](Sketch& sketch) {
      sketch.fields[index].form = form;
      sketch.fields[*field.length].kind = Field::Kind::kLength;
    });
  };
  const bool is_digits =
      !field.seen.letters.empty() && std::ranges::all_of(field.seen.letters, base::is_digit);
  const std::string& text = stated.sentence.text;
  if (is_digits &&
      has(R"((?i)(?:\bno|not|n't|without)\b.*leading zero|first digit.*not (?:zero|0)|0으로 시작하(?:지|는))",
          text))
    take(Field::Form::kNumeral);
  if (field.seen.letters.contains(' ') &&
      has(R"((?i)(?:single|one|leading|trailing) space|공백.*(?:연속|시작|하나|한 ?개)|(?:시작|끝).*공백)",
          text))
    take(Field::Form::kWords);
  const auto needed =
      find(R"((?:at least one|最低 ?1 ?つの) '?(\S)'?(?!\w)|'(\S)'.*(?:하나|한 개) 이상)", text);
  if (needed) {
    trial.add_rule(fmt::format("count({}, '{}') >= 1", field.name, (*needed)[1] + (*needed)[2]),
                   field.line,
                   field.sizes.empty() && trial.sketch().is_repeated(field) ? Trial::Scope::kRows
                                                                            : Trial::Scope::kLine);
  }
}

}  // namespace

void apply_alphabets(Trial& trial, std::vector<Facts>& facts) {
  for (const std::size_t index : fields_where(trial.sketch(), [](const Field& field) {
         return field.kind == Field::Kind::kText && field.pattern.empty();
       })) {
    if (trial.field(index).letters.empty()) apply_alphabet(trial, index, facts);
    keep_lone_marks(trial, index);
    for (const Facts& stated : facts) apply_forms(trial, index, stated);
  }
}

}  // namespace judge::statement
