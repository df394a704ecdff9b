// Numbers the words that a pattern matches, each once however many ways it matches.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "judge/spec/syntax/pattern.h"

namespace judge::spec {

class Lexicon {
 public:
  // Nothing if the pattern is too long or intricate for its words to be listed.
  [[nodiscard]] static std::optional<Lexicon> of(const Pattern& pattern);

  [[nodiscard]] long double size() const { return size_; }
  [[nodiscard]] long double count_shorter(std::int64_t length) const;
  // Shorter words come first, or with `alphabetical`, lower ones.
  [[nodiscard]] std::string word(long double index, bool alphabetical) const;

 private:
  // A state of the deterministic automaton.
  struct Stage {
    std::vector<std::pair<char, std::size_t>> moves;
    std::vector<long double> endings;  // How many there are of each length.
    long double all_endings = 0;
  };

  void count_endings(std::size_t stage);

  std::vector<Stage> stages_;
  long double size_ = 0;
};

}  // namespace judge::spec
