// System calls that the filter lets only the supervisor make. They carry a secret in their sixth
// argument, which none of them uses. In any other process they are ordinary calls.
#pragma once

#include <sys/syscall.h>
#include <unistd.h>

#include <array>
#include <cstdint>
#include <type_traits>

namespace judge::exec {

inline std::uint64_t own_cookie = 0;  // Set once, by the supervisor.

template <typename... Arguments>
long own_call(long number, Arguments... arguments) {
  const auto word = []<typename Argument>(Argument argument) {
    if constexpr (std::is_pointer_v<Argument>) {
      return reinterpret_cast<long>(argument);
    } else {
      return static_cast<long>(argument);
    }
  };
  const std::array<long, 5> words{word(arguments)...};
  return ::syscall(number, words[0], words[1], words[2], words[3], words[4], own_cookie);
}

}  // namespace judge::exec
