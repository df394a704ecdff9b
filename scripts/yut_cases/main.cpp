// Chooses the secret cases of yut17825 by trying every input on every misreading of the board.
// Usage: yut_cases FOLDER    (writes the cases there; takes a few minutes and under 1 GiB)
#include <algorithm>
#include <bitset>
#include <cmath>
#include <cstdio>
#include <exception>
#include <filesystem>
#include <memory>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "judge/base/files.h"
#include "scripts/yut_cases/mistakes.h"
#include "scripts/yut_cases/solve.h"

namespace yut {
namespace {

// The cases left over once every mistake is caught go to catching each a second time, for the
// solver who makes two mistakes that cancel out on one case.
constexpr std::size_t kCaseCount = 40;

// A mistake that can change an answer.
struct Target {
  std::string name;
  std::unique_ptr<std::bitset<kInputs>> shows_on = std::make_unique<std::bitset<kInputs>>();
  std::size_t inputs = 0;  // How many it shows on.
  int catches = 0;         // How many of those are chosen.
};

struct Choice {
  std::string reason;
  std::size_t input = 0;
};

std::vector<Target> find_targets(const std::vector<Score>& answers) {
  std::vector<Target> targets;
  for (const Mistake& mistake : all_mistakes()) {
    const std::vector<Score> scores = all_best_scores(mistake.board);
    Target target{.name = mistake.name};
    for (std::size_t input = 0; input < kInputs; ++input) {
      if (scores[input] != answers[input]) target.shows_on->set(input);
    }
    target.inputs = target.shows_on->count();
    fmt::print("{:>9} inputs show {}\n", target.inputs, target.name);
    if (target.inputs > 0) targets.push_back(std::move(target));
  }
  return targets;
}

// Takes the input out of the running, so that it is not chosen twice.
void count_catches(std::vector<Target>& targets, std::size_t input) {
  for (Target& target : targets) {
    if (target.shows_on->test(input)) ++target.catches;
    target.shows_on->reset(input);
  }
}

// Goes for the rarest of the least caught mistakes, with the input that also shows most of the
// others, the rare ones counting for more.
Choice choose_next(const std::vector<Target>& targets) {
  const Target& aim = *std::ranges::min_element(targets, {}, [](const Target& t) {
    return std::tuple(t.shows_on->none(), t.catches, t.inputs);
  });
  std::vector<const Target*> wanted;
  for (const Target& target : targets) {
    if (target.catches == aim.catches) wanted.push_back(&target);
  }
  Choice best{.reason = aim.name};
  double best_worth = 0;
  for (std::size_t input = 0; input < kInputs; ++input) {
    if (!aim.shows_on->test(input)) continue;
    double worth = 0;
    for (const Target* target : wanted) {
      if (target->shows_on->test(input))
        worth += 1 / std::sqrt(static_cast<double>(target->inputs));
    }
    if (worth > best_worth) std::tie(best_worth, best.input) = std::pair(worth, input);
  }
  return best;
}

std::vector<Choice> choose_cases(std::vector<Target>& targets, const std::vector<Score>& answers) {
  const auto [lowest, highest] = std::ranges::minmax_element(answers);
  std::vector<Choice> cases = {
      {"lowest-answer", static_cast<std::size_t>(lowest - answers.begin())},
      {"highest-answer", static_cast<std::size_t>(highest - answers.begin())}};
  for (const Choice& extreme : cases) count_catches(targets, extreme.input);
  while (cases.size() < kCaseCount) {
    cases.push_back(choose_next(targets));
    count_catches(targets, cases.back().input);
    const auto missed = std::ranges::count(targets, 0, &Target::catches);
    fmt::print("{} cases miss {} of {} mistakes\n", cases.size(), missed, targets.size());
  }
  return cases;
}

// True if the cases catch every mistake that can change an answer.
bool write_cases(const std::filesystem::path& folder) {
  const std::vector<Score> answers = all_best_scores(true_board());
  std::vector<Target> targets = find_targets(answers);
  int number = 0;
  for (const Choice& choice : choose_cases(targets, answers)) {
    const std::string name = fmt::format("{:02}-{}", ++number, choice.reason);
    judge::base::write_file(folder / (name + ".in"),
                            fmt::format("{}\n", fmt::join(rolls_of(choice.input), " ")));
    judge::base::write_file(folder / (name + ".out"), fmt::format("{}\n", answers[choice.input]));
  }
  return std::ranges::count(targets, 0, &Target::catches) == 0;
}

}  // namespace
}  // namespace yut

int main(int argc, char** argv) try {
  if (argc != 2 || !judge::base::list_folder(argv[1]).empty()) {
    std::fputs("usage: yut_cases FOLDER, where FOLDER is new or empty\n", stderr);
    return 2;
  }
  return yut::write_cases(argv[1]) ? 0 : 1;
} catch (const std::exception& error) {
  std::fprintf(stderr, "yut_cases: %s\n", error.what());
  return 2;
}
