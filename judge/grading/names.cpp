#include "judge/grading/names.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>

#include "judge/base/display.h"
#include "judge/base/text.h"

namespace judge::grading {
namespace {

// Shorter ids and numbers turn up by chance, as in "class_a" and "student1".
constexpr std::size_t kDistinctIdBytes = 3;
constexpr std::size_t kDistinctDigits = 4;
constexpr std::size_t kDigitsBesideLetters = 3;

std::string normalised(std::string_view name, int options) {
  utf8proc_uint8_t* bytes = nullptr;
  const utf8proc_ssize_t size =
      utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &bytes,
                   static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
  const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(bytes, std::free);
  return size < 0 ? std::string(name) : std::string(bytes, bytes + size);
}

enum class Script : std::uint8_t { kSeparator, kDigit, kLatin, kOther };

Script script_of(char byte) {
  if (base::is_digit(byte)) return Script::kDigit;
  if (byte >= 'a' && byte <= 'z') return Script::kLatin;
  return (byte & 0x80) != 0 ? Script::kOther : Script::kSeparator;
}

struct Word {
  std::string text;  // A number has no leading zeros.
  bool is_number;
  bool follows_letter;
};

std::vector<Word> words_in(std::string_view folded_name) {
  std::vector<Word> words;
  for (Script previous = Script::kSeparator; !folded_name.empty();) {
    const Script script = script_of(folded_name.front());
    std::string_view run(folded_name.begin(), std::ranges::find_if(folded_name, [&](char byte) {
                           return script_of(byte) != script;
                         }));
    folded_name.remove_prefix(run.size());
    while (run.size() > 1 && run.starts_with('0')) run.remove_prefix(1);
    if (script != Script::kSeparator) {
      words.push_back({std::string(run), script == Script::kDigit, previous != Script::kSeparator});
    }
    previous = script;
  }
  return words;
}

std::string phrase_of(std::span<const Word> words) {
  std::string phrase;
  for (const Word& word : words) phrase += (phrase.empty() ? "" : " ") + word.text;
  return phrase;
}

}  // namespace

std::string composed(std::string_view name) { return base::printable(normalised(name, 0)); }

// Compatibility mapping turns full-width digits and wide spaces into plain ones.
std::string folded(std::string_view name) {
  return base::to_lower(normalised(name, UTF8PROC_CASEFOLD | UTF8PROC_COMPAT));
}

std::vector<std::string> words_of(std::string_view name) {
  std::vector<std::string> words;
  for (Word& word : words_in(folded(name))) words.push_back(std::move(word.text));
  return words;
}

std::string student_number(std::string_view name) {
  std::vector<std::string> numbers = words_of(name);
  std::erase_if(
      numbers, [](const std::string& word) { return word.size() < 5 || !base::is_digit(word[0]); });
  return numbers.size() == 1 ? numbers.front() : "";
}

bool is_project_word(std::string_view name) {
  constexpr std::array kWords{"src", "source",   "sources", "code",    "main",   "__main__", "app",
                              "sol", "solution", "solve",   "program", "answer", "index"};
  return std::ranges::count(kWords, base::to_lower(name)) > 0;
}

ProblemNames::ProblemNames(std::span<const std::string> ids) {
  for (std::size_t problem = 0; problem < ids.size(); ++problem) {
    const std::string id = folded(ids[problem]);
    const std::vector<Word> words = words_in(id);
    by_id_.emplace(id, problem);
    by_words_.emplace(phrase_of(words), problem);
    most_words_ = std::max(most_words_, words.size());
    const auto number = std::ranges::max_element(
        words, {}, [](const Word& word) { return word.is_number ? word.text.size() : 0; });
    if (number != words.end() && number->is_number) by_number_.emplace(number->text, problem);
  }
}

std::vector<ProblemNames::Mention> ProblemNames::mentions_in(std::string_view name) const {
  std::vector<Mention> mentions;
  const auto look_up = [&](const auto& index, const std::string& key, Strength strength) {
    const auto [first, last] = index.equal_range(key);
    for (auto found = first; found != last; ++found) mentions.push_back({found->second, strength});
    return first != last;
  };
  const std::string folded_name = folded(name);
  if (look_up(by_id_, folded_name, Strength::kCertain)) return mentions;

  const std::vector<Word> words = words_in(folded_name);
  // The longest id that starts at `at`, so that "two-sum" does not also name "sum".
  const auto take_id = [&](std::size_t at) -> std::size_t {
    for (std::size_t length = std::min(most_words_, words.size() - at); length > 0; --length) {
      const std::string phrase = phrase_of(std::span(words).subspan(at, length));
      const bool certain = length == words.size() || phrase.size() >= kDistinctIdBytes;
      if (look_up(by_words_, phrase, certain ? Strength::kCertain : Strength::kShortIdInName)) {
        return length;
      }
    }
    return 0;
  };
  for (std::size_t at = 0; at < words.size();) {
    if (const std::size_t length = take_id(at)) {
      at += length;
      continue;
    }
    const Word& word = words[at++];
    if (!word.is_number || (word.follows_letter && word.text.size() < kDigitsBesideLetters))
      continue;
    const Strength otherwise = words.size() == 1 ? Strength::kNumber : Strength::kNumberInName;
    // A number that two problems share gives way to an id elsewhere in the path.
    const bool certain = word.text.size() >= kDistinctDigits && by_number_.count(word.text) == 1;
    look_up(by_number_, word.text, certain ? Strength::kCertain : otherwise);
  }
  return mentions;
}

bool ProblemNames::says_no_more(std::string_view name) const {
  const std::vector<Word> words = words_in(folded(name));
  return words.size() == 1 || by_words_.contains(phrase_of(words));
}

bool ProblemNames::is_bare_mention(std::string_view name) const {
  return says_no_more(name) && !mentions_in(name).empty();
}

Match ProblemNames::match(std::span<const std::string> names) const {
  Match match;
  Strength strongest{};
  for (std::size_t name = 0; name < names.size(); ++name) {
    for (const Mention& mention : mentions_in(names[name])) {
      if (mention.strength < strongest) continue;
      if (mention.strength > strongest) match = {};
      strongest = mention.strength;
      match.problems.insert(mention.problem);
      match.names.insert(name);
    }
  }
  match.certain = strongest == Strength::kCertain;
  return match;
}

}  // namespace judge::grading
