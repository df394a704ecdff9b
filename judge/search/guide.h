// Keeps the small inputs that showed something new, and makes further ones by changing them.
//
// Each batch is planned from what all batches but the last few have shown, so a seed gives the same
// inputs on any number of workers.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <random>
#include <string>
#include <unordered_map>
#include <vector>

#include "judge/search/answers.h"
#include "judge/search/lanes.h"

namespace judge::search {

// For one thread at a time. It must outlive its lanes.
class Guide {
 public:
  explicit Guide(Guessing& guessing);

  // `cost` is that of a traced input. The lanes wait until `can_trace`.
  [[nodiscard]] std::vector<Lane> lanes(double cost, const std::function<bool()>& can_trace);

  // The inputs that it keeps, those with the rarest features first.
  [[nodiscard]] std::vector<std::string> kept() const;
  // The solution's lines that no traced input reached, as far as its language tells.
  [[nodiscard]] std::vector<std::size_t> unreached_lines() const;
  [[nodiscard]] std::uint64_t traced() const { return traced_; }

 private:
  using Input = std::shared_ptr<const std::string>;
  using Lessons = std::vector<std::pair<std::string, Trial>>;

  // Something that an input did, and the latest one to do it.
  struct Feature {
    Input input;
    std::uint64_t wear = 0;  // How often it was seen or worked on.
    spec::Operands closest;  // Of a comparison.
  };

  class Features {
   public:
    Feature& operator[](std::uint32_t key);
    // The least worn of a few, if any are.
    [[nodiscard]] Feature* pick(std::mt19937_64& random, int among);

    std::vector<Feature> all;

   private:
    std::unordered_map<std::uint32_t, std::size_t> places_;
  };

  [[nodiscard]] Batch plan(const Request& request);
  void learn(const Input& input, const Trial& trial);
  void learn(const Input& input, const dialect::Footprint& footprint, std::uint32_t side);

  Guessing& guessing_;
  std::mt19937_64 random_;  // Used raw: distributions differ between standard libraries.
  std::uint64_t planned_ = 0;
  std::map<std::uint64_t, Lessons> waiting_;  // By batch.

  AnswerCounts answer_kinds_;
  Features answers_, branches_, comparisons_;
  Input hardest_;
  std::uint64_t most_work_ = 0;
  std::uint64_t traced_ = 0;
  std::map<std::size_t, bool> line_is_reached_;
};

}  // namespace judge::search
