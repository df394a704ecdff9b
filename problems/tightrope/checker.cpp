// Accepts any walk that stays on the rope, in the testlib convention: checker INPUT OUTPUT ANSWER
#include <fstream>
#include <iostream>
#include <string>
#include <vector>

namespace {

constexpr const char* kImpossible = "IMPOSSIBLE";

struct Act {
  int rope = 0;
  std::vector<int> steps;
};

int report(int exit_code, const char* verdict, const std::string& message) {
  std::cerr << verdict << ' ' << message << '\n';
  return exit_code;
}
int accept(const std::string& message) { return report(0, "ok", message); }
int reject(const std::string& message) { return report(1, "wrong answer", message); }
int fail(const std::string& message) { return report(3, "FAIL", message); }

// What is wrong with the walk, or "" if nothing is.
std::string find_fault(const Act& act, const std::string& walk) {
  if (walk.size() != act.steps.size() || walk.find_first_not_of("LR") != std::string::npos) {
    return "expected IMPOSSIBLE or a word of L and R of length " + std::to_string(act.steps.size());
  }
  int at = 0;
  for (std::size_t i = 0; i < walk.size(); ++i) {
    at += walk[i] == 'R' ? act.steps[i] : -act.steps[i];
    if (at < 0 || at > act.rope) {
      return "step " + std::to_string(i + 1) + " ends at " + std::to_string(at) + ", off the rope";
    }
  }
  return "";
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 4) return fail("usage: checker INPUT OUTPUT ANSWER");
  std::ifstream input(argv[1]);
  std::size_t count = 0;
  Act act;
  input >> count >> act.rope;
  for (int step = 0; input >> step;) act.steps.push_back(step);
  if (count == 0 || act.steps.size() != count) return fail("cannot read the input");

  std::string answer;
  std::ifstream(argv[3]) >> answer;
  const bool possible = answer != kImpossible;
  if (const std::string fault = find_fault(act, answer); possible && !fault.empty()) {
    return fail("in the answer, " + fault);
  }

  std::ifstream output(argv[2]);
  std::string walk;
  output >> walk;
  if (std::string extra; output >> extra) return reject("expected one word, got more");
  if (walk == kImpossible) return possible ? reject("a walk exists") : accept("no walk exists");
  if (const std::string fault = find_fault(act, walk); !fault.empty()) return reject(fault);
  return possible ? accept("the walk stays on the rope")
                  : fail("the output is a good walk, but the answer is IMPOSSIBLE");
}
