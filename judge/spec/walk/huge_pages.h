// Room for a long vector or text.
#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>

namespace judge::spec {

// Like reserve(), but asks for huge pages. Faulting in small ones costs more than filling them.
template <typename Container>
void reserve_huge(Container& container, std::size_t size) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  if (size <= container.capacity()) return;
  container.reserve(size);
  void* start = container.data();
  std::size_t bytes = size * sizeof(*container.data());
  // It is only advice, so a kernel that refuses it changes nothing.
  if (std::align(kHugePage, kHugePage, start, bytes) != nullptr)
    ::madvise(start, bytes / kHugePage * kHugePage, MADV_HUGEPAGE);
}

}  // namespace judge::spec
