// SHA-256 over a sequence of fields, for cache keys and fingerprints.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "judge/base/bytes.h"

struct SHA256state_st;

namespace judge::base {

class Hasher {
 public:
  Hasher();
  ~Hasher();

  // Each field is preceded by its length, so "ab", "c" and "a", "bc" differ.
  Hasher& add(std::string_view field);
  Hasher& add(const Bytes& field);

  // 32 hexadecimal digits of the hash of the fields so far.
  [[nodiscard]] std::string hex() const;

 private:
  void add_length(std::uint64_t length);

  std::unique_ptr<SHA256state_st> state_;
};

}  // namespace judge::base
