#include "judge/base/hash.h"

#include <array>

// The newer EVP interface loads its providers first, which takes longer than judging a case.
#define OPENSSL_SUPPRESS_DEPRECATED
#include <fmt/format.h>
#include <openssl/sha.h>

namespace judge::base {

Hasher::Hasher() : state_(std::make_unique<SHA256_CTX>()) { SHA256_Init(state_.get()); }

Hasher::~Hasher() = default;

void Hasher::add_length(std::uint64_t length) {
  const std::string prefix = fmt::format("{}:", length);
  SHA256_Update(state_.get(), prefix.data(), prefix.size());
}

Hasher& Hasher::add(std::string_view field) {
  add_length(field.size());
  SHA256_Update(state_.get(), field.data(), field.size());
  return *this;
}

Hasher& Hasher::add(const Bytes& field) {
  add_length(field.size());
  field.for_each_piece(
      [&](std::string_view piece) { SHA256_Update(state_.get(), piece.data(), piece.size()); });
  return *this;
}

std::string Hasher::hex() const {
  SHA256_CTX finished = *state_;
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256_Final(digest.data(), &finished);
  return fmt::format("{:02x}", fmt::join(digest.begin(), digest.begin() + 16, ""));
}

}  // namespace judge::base
