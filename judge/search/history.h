// The inputs that have broken a problem's solutions, kept in the cache.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "judge/search/fresh_tester.h"
#include "judge/search/search.h"

namespace judge::search {

// A history that cannot be read or written is an empty one.
class History {
 public:
  History(const SearchSetup& setup, const SearchOptions& options);

  // Those that the spec still allows, the latest first. A search that repeats one with the same
  // program, spec and seed gets only what that one got, so that it goes the same way.
  [[nodiscard]] std::vector<std::string> inputs() const;
  void add(const std::string& input);

 private:
  const SearchSetup& setup_;
  std::filesystem::path file_;
  std::string origin_;
  std::vector<std::string> entries_;  // An origin, a space, and the name of an input's file.
};

}  // namespace judge::search
