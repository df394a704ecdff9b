// Plays the meter, in the Kattis convention: interactor INPUT ANSWER FEEDBACK_FOLDER/
#include <csignal>
#include <cstdlib>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <string>

namespace {

constexpr int kAccepted = 42;
constexpr int kWrongAnswer = 43;
constexpr int kMaxReadings = 40;

struct Pipe {
  int length = 0;
  int first = 0;
  int second = 0;
};

struct Ruling {
  int exit_code = kWrongAnswer;
  std::string message;
};

// Empty at the end of the output. No valid word is long, so a flood is not kept.
std::string read_word() {
  std::string word;
  std::cin >> std::setw(32) >> word;
  return word;
}

// 0 if the next word is not the number of a section.
int read_section(const Pipe& pipe) {
  const std::string word = read_word();
  if (word.size() > 9 || word.find_first_not_of("0123456789") != std::string::npos) return 0;
  const int section = std::atoi(word.c_str());
  return section <= pipe.length ? section : 0;
}

Ruling judge_answer(const Pipe& pipe, int readings) {
  const int first = read_section(pipe);
  const int second = read_section(pipe);
  if (first != pipe.first || second != pipe.second) {
    return {kWrongAnswer, "the leaks are in sections " + std::to_string(pipe.first) + " and " +
                              std::to_string(pipe.second)};
  }
  if (!read_word().empty()) return {kWrongAnswer, "more output follows the answer"};
  return {kAccepted, "readings used: " + std::to_string(readings)};
}

Ruling play(const Pipe& pipe) {
  std::cout << pipe.length << std::endl;
  for (int readings = 0;; ++readings) {
    const std::string command = read_word();
    if (command == "!") return judge_answer(pipe, readings);
    if (command.empty()) return {kWrongAnswer, "the output ended without an answer"};
    if (command != "?") return {kWrongAnswer, "expected '?' or '!', got '" + command + "'"};
    if (readings == kMaxReadings) {
      return {kWrongAnswer, "more than " + std::to_string(kMaxReadings) + " readings"};
    }
    const int section = read_section(pipe);
    if (section == 0) {
      return {kWrongAnswer, "'?' needs a section from 1 to " + std::to_string(pipe.length)};
    }
    std::cout << (pipe.first <= section) + (pipe.second <= section) << std::endl;
  }
}

}  // namespace

int main(int argc, char** argv) {
  // A solution that quits early must not take the interactor with it.
  std::signal(SIGPIPE, SIG_IGN);
  Pipe pipe;
  if (argc < 4 || !(std::ifstream(argv[1]) >> pipe.length >> pipe.first >> pipe.second)) {
    std::cerr << "cannot read the case\n";
    return 1;
  }
  const Ruling ruling = play(pipe);
  std::ofstream(std::string(argv[3]) + "judgemessage.txt") << ruling.message << '\n';
  return ruling.exit_code;
}
