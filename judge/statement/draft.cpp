#include "judge/statement/draft.h"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "judge/base/display.h"
#include "judge/base/error.h"
#include "judge/base/text.h"
#include "judge/spec/validate.h"
#include "judge/statement/alphabets.h"
#include "judge/statement/arguments.h"
#include "judge/statement/bounds.h"
#include "judge/statement/examples.h"
#include "judge/statement/guesses.h"
#include "judge/statement/naming.h"
#include "judge/statement/regex.h"
#include "judge/statement/terms.h"
#include "judge/statement/traits.h"

namespace judge::statement {
namespace {

constexpr std::size_t kMostSampleBytes = 256 * base::kKiB;
constexpr std::size_t kMostSentences = 300;
constexpr std::size_t kMostDoubts = 30;

// A legend's other sentences are about the task, and not about its input.
const char* const kPromise =
    R"((?i)(?<!not )guarantee(?:d|s? that)|(?:may|can) (?:safely )?assume|generated (?:such|so) that|(?-i:^No two)\b|^all [^.]* are (?:pairwise )?(?:distinct|different|unique)|보장|保証|주어지지 ?않|(?:만|항상[^.]*) (?:\S+로 )?주어)";

// Whether what is left of a sentence may still restrict the input.
bool leaves_doubt(const Facts& stated, const Sketch& sketch) {
  static const std::string kRestricts =
      R"((?i)[<>]|!=|\b(?:always|never|no|not|cannot|exactly(?! [A-Za-z]\b)|at (?:least|most)|(?<!number of )(?:distinct|different|unique)|sorted|order|permutation|valid|even|odd|prime|divisible|multiple of|powers? of(?! the)|exists?|such that|only if|either|tree|connected(?! by)|leading|once|same|(?:in|de)creasing|(?:a|de)scending|non-?zero|square-?free|convex|coprime|first [a-z](?= ))\b)"
      R"(|항상|올바른|없|않|정확히|유일|서로 다|순서대로 정렬|오름차순|내림차순|배수|같다|같습|홀수|짝수|존재|반드시|하나만|한 ?번|적어도|트리|異な|ずつ|含ま|存在|ちょうど|ない|ません|倍数|満た)";
  static const std::string kIdle =
      R"((?i)\b(?:an?|the|is|are|be|will|it|its|that|of|and|or|in|on|to|for|all|each|every|any|both|with|from|over|across|only|either|has|have|does|do|there|given|input|values?|numbers?|integers?|elements?|strings?|characters?|letters?|english|latin|lower|upper|(?:lower|upper)?case|digits?|consist\w*|contain\w*|length|len|sum|tests?|cases|guaranteed|inclusive|array|graph|tree|list|nodes?|edges|made|calls|total|forms?|represents?|valid|pairs)\b|\b\w\b|\b\d+)";
  const std::string& rest = stated.rest;
  const bool gave_something = stated.is_used || !stated.relations.empty();
  const bool is_promise = has(kPromise, stated.sentence.text);
  if (stated.sentence.part == Part::kLegend && !is_promise) {
    return sketch.call &&
           has(R"((?i)\bgiven\b.*\b(?:valid|sorted|distinct|unique|permutation|tree with|rooted|connected|acyclic|complete|perfect)\b)",
               rest);
  }
  // A bound on a total that was read as one on each value allows too much.
  if (!stated.relations.empty() && has(R"((?i)\b(?:sum|total)\b|총합|의 합|総和|合計)", rest) &&
      std::ranges::none_of(
          stated.relations,
          [](const Relation& one) { return has(R"(sum\(|calls)", one.left + one.right); }) &&
      stated.relations.back().kind == Relation::Kind::kWorded)
    return true;
  if (!is_promise &&
      has(R"((?i)answer[^.]* fits? in|答えは.{0,40}(?:未満|以下|収ま)|fits? in(?:to)? a|32-bit|^(?:(?:the )?input is given|入力は以下))",
          rest))
    return false;
  if (has(kRestricts,
          stated.is_used ? replace(R"((?i)\b(?:either|no|not|tree|valid)\b)", "", rest) : rest))
    return true;
  if (stated.sentence.part == Part::kInput && !is_promise) return false;
  const std::vector<Match> words = find_all(R"([A-Za-z_]\w+)", replace(kIdle, " ", rest));
  const auto unknown = std::ranges::count_if(
      words, [&](const Match& word) { return fields_meant(sketch, word[0]).empty(); });
  if (gave_something) return unknown > 1;
  if (has(R"((?i)integer|整数|정수|자연수)", stated.sentence.text) && rest.size() < 80)
    return unknown > 1;
  return has(R"(\w\w|[=\xe3-\xed])", rest) && !has(R"(^\|?[-| ]*$|\] = \[)", rest);
}

std::string doubt_lines(const std::vector<Facts>& facts, const std::vector<bool>& understood,
                        const Sketch& sketch) {
  std::vector<std::string> doubts;
  for (std::size_t index = 0; index < facts.size(); ++index) {
    if (understood[index] && !leaves_doubt(facts[index], sketch)) continue;
    const std::string line =
        "# not understood: " + base::abbreviate(facts[index].sentence.text, 240) + "\n";
    if (doubts.size() < kMostDoubts && std::ranges::count(doubts, line) == 0)
      doubts.push_back(line);
  }
  return base::join(doubts, "");
}

// A bound beyond 32 bits shows that the type is wider than the samples' values.
void widen_types(Sketch& sketch) {
  for (spec::Parameter& parameter : sketch.call->parameters) {
    if (parameter.type.element == spec::Element::kInt)
      parameter.type.element = spec::Element::kLong;
  }
}

void narrow_types(Trial& trial) {
  for (std::size_t i = 0; i < trial.sketch().call->parameters.size(); ++i) {
    const spec::Parameter parameter = trial.sketch().call->parameters[i];
    const auto is_wide = [&](std::size_t index) {
      const Field& field = trial.field(index);
      return std::max({field.ceiling.value_or(field.seen.high * 10), -field.floor.value_or(0) - 1,
                       field.seen.high}) > 2147483647;
    };
    if (parameter.type.element != spec::Element::kLong ||
        std::ranges::any_of(fields_meant(trial.sketch(), parameter.name), is_wide))
      continue;
    trial.attempt(
        [&](Sketch& sketch) { sketch.call->parameters[i].type.element = spec::Element::kInt; });
  }
}

std::optional<spec::Spec> complete(Sketch sketch, const Page& page, std::vector<Facts> facts) {
  if (sketch.call_is_guessed) widen_types(sketch);
  Trial trial(std::move(sketch), page.samples);
  if (!trial.attempt([](Sketch&) {})) return std::nullopt;
  // The legend mostly bounds what the task does with the input, so only its plain ranges are kept.
  for (Facts& stated : facts) {
    if (stated.sentence.part != Part::kLegend || has(kPromise, stated.sentence.text)) continue;
    if (stated.relations.size() < 2) stated.relations.clear();
    std::erase_if(stated.relations, [](const Relation& relation) {
      return relation.sign[0] != '<' || relation.kind == Relation::Kind::kWeak ||
             (!constant_value(relation.left) && !constant_value(relation.right));
    });
    for (Relation& relation : stated.relations) relation.kind = Relation::Kind::kAside;
  }
  const std::vector<bool> understood = apply_relations(trial, facts);
  tie_lengths(trial, facts);
  guess_from_samples(trial, facts);
  apply_alphabets(trial, facts);
  apply_traits(trial, facts);
  if (trial.sketch().call_is_guessed) narrow_types(trial);
  return spec::Spec::parse(trial.sketch().text() + doubt_lines(facts, understood, trial.sketch()),
                           "the draft");
}

std::optional<spec::Spec> spec_if_it_reads(const std::string& text,
                                           const std::vector<Sample>& samples) {
  try {
    const spec::Spec spec = spec::Spec::parse(text, "the draft");
    if (std::ranges::all_of(samples, [&](const Sample& sample) {
          return spec::validate(spec, sample.input).valid();
        }))
      return spec;
  } catch (const base::UserError&) {
    return std::nullopt;
  }
  return std::nullopt;
}

std::optional<spec::Spec> draft_function(const Page& page, const std::vector<Sentence>& sentences,
                                         const FindCall& find_call) {
  const std::optional<spec::Call> shown = call_shown_by(page);
  if (!shown) return std::nullopt;
  for (const bool asks : {true, false}) {
    const std::optional<spec::Call> call = !asks                             ? shown
                                           : find_call && !shown->is_class() ? find_call(*shown)
                                                                             : std::nullopt;
    if (!call) continue;
    const Sketch bare{.call = call, .call_is_guessed = !asks && !call->is_class()};
    const auto alone = spec_if_it_reads(
        bare.text() + "# not understood: the shape of the arguments, so no inputs can be made\n",
        page.samples);
    if (!alone) continue;
    std::set<std::string> names{"Node"};
    for (const spec::Parameter& parameter : call->parameters) names.insert(parameter.name);
    const std::vector<Facts> facts = facts_of(sentences, names);
    Sketch sketch = sketch_arguments(*call, page.samples, facts);
    sketch.call_is_guessed = bare.call_is_guessed;
    return complete(std::move(sketch), page, facts).value_or(*alone);
  }
  return std::nullopt;
}

}  // namespace

std::optional<spec::Spec> draft_spec(const Page& page, const FindCall& find_call) {
  std::size_t bytes = 0;
  for (const Sample& sample : page.samples) bytes += sample.input.size();
  const std::vector<Sentence> sentences = sentences_of(page);
  if (bytes > kMostSampleBytes || sentences.size() > kMostSentences || page.interactive)
    return std::nullopt;
  if (page.is_function) return draft_function(page, sentences, find_call);
  const std::vector<Facts> facts = facts_of(sentences, {});
  for (Sketch& sketch : sketch_lines(page.samples, facts)) {
    if (auto spec = complete(std::move(sketch), page, facts)) return spec;
  }
  return std::nullopt;
}

std::vector<std::string> doubts_in(const spec::Spec& spec) {
  std::vector<std::string> doubts;
  for (const std::string_view line : base::split_lines(spec.text())) {
    if (has("# (?:guessed|not understood)", line) && !line.ends_with(kGuessedCall))
      doubts.emplace_back(base::trim(line));
  }
  return doubts;
}

spec::Spec with_found_call(const spec::Spec& spec, const FindCall& find_call) {
  if (!spec.call() || spec.text().find(kGuessedCall) == std::string::npos) return spec;
  const std::optional<spec::Call> found = find_call(*spec.call());
  if (!found) return spec;
  const std::string line = "call " + spec::to_string(*found);
  const auto changed =
      spec_if_it_reads(replace("(?m)^call .*" + literal(kGuessedCall), line, spec.text()), {});
  return changed ? *changed : spec_if_it_reads(line, {}).value_or(spec);
}

}  // namespace judge::statement
