// Linked into a C or C++ function's harness, to give each of many calls the memory that the first
// one had: globals, statics, thread-locals, the heap and the libraries' own variables.
//
// That memory is made read-only. The first write to a page saves a copy, and after each call the
// saved pages are put back, so a call costs what it touches. Whatever cannot be handled ends the
// process, which leaves the input to a new one. Short names such as read() may be the solution's
// globals, so those calls go through syscall().
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif
#include <link.h>
#include <malloc.h>
#include <pthread.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#pragma GCC diagnostic ignored "-Wdeprecated-declarations"  // Older libraries have no mallinfo2().

enum {
  kMostRanges = 128,
  kMostSavedPages = 8192,
  kCallsBytes = 1 << 20,
  kResultsBytes = 1 << 16,
  // A write costs more than a quick call. A crash loses these, and new processes then repeat them.
  kMostUnsentResults = 16,
  // Comparing a page this often costs as much as protecting it and taking another fault.
  kMostIdleCalls = 64,
};

struct Range {
  size_t start, end;
};

struct Ranges {
  size_t count;
  struct Range items[kMostRanges];
};

struct SavedPage {
  char *page, *copy;
  int idle_calls;
};

// Kept in a mapping of its own, which is not rewound.
static struct Rewinder {
  size_t page_size;
  struct Ranges watched;
  struct Ranges pinned;  // Never protected, since the kernel writes to a thread's own block.
  char busy;
  size_t saved_count, pinned_count, capacity;
  struct SavedPage saved[kMostSavedPages];
  char calls[kCallsBytes];
  size_t results_size;
  char results[kResultsBytes];
} * rewinder;

static void send_results(void) {
  if (!rewinder || rewinder->results_size == 0) return;
  const long size = (long)rewinder->results_size;
  rewinder->results_size = 0;
  if (syscall(SYS_write, 4L, rewinder->results, size) != size) syscall(SYS_exit_group, 1L);
}

static ssize_t keep_results(void* unused, const char* bytes, size_t size) {
  (void)unused;
  for (size_t i = 0; i < size; ++i) {
    if (rewinder->results_size == kResultsBytes) send_results();
    rewinder->results[rewinder->results_size++] = bytes[i];
  }
  return (ssize_t)size;
}

static void require(int holds) {
  if (holds) return;
  send_results();
  syscall(SYS_exit_group, 1L);
}

static void* map_bytes(size_t bytes) {
  void* const start = mmap(0, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  require(start != MAP_FAILED);
  return start;
}

static size_t page_of(size_t address) { return address & ~(rewinder->page_size - 1); }

static void add_range(struct Ranges* ranges, size_t start, size_t end) {
  require(ranges->count < kMostRanges);
  ranges->items[ranges->count].start = page_of(start);
  ranges->items[ranges->count++].end = page_of(end + rewinder->page_size - 1);
}

static int covers(const struct Ranges* ranges, size_t address) {
  for (size_t i = 0; i < ranges->count; ++i) {
    if (ranges->items[i].start <= address && address < ranges->items[i].end) return 1;
  }
  return 0;
}

static void protect(size_t start, size_t bytes, int access) {
  require(mprotect((void*)start, bytes, access) == 0);
}

static void save_page(size_t page) {
  for (size_t i = 0; i < rewinder->saved_count; ++i) {
    if (rewinder->saved[i].page == (char*)page) return;
  }
  require(rewinder->saved_count < rewinder->capacity);
  struct SavedPage* const saved = &rewinder->saved[rewinder->saved_count++];
  saved->page = (char*)page;
  saved->idle_calls = 0;
  memcpy(saved->copy, saved->page, rewinder->page_size);
  protect(page, rewinder->page_size, PROT_READ | PROT_WRITE);
}

static void on_fault(int number, siginfo_t* fault, void* context) {
  (void)number, (void)context;
  require(covers(&rewinder->watched, (size_t)fault->si_addr));
  while (__atomic_test_and_set(&rewinder->busy, __ATOMIC_ACQUIRE)) continue;
  save_page(page_of((size_t)fault->si_addr));
  __atomic_clear(&rewinder->busy, __ATOMIC_RELEASE);
}

static int watch_module(struct dl_phdr_info* module, size_t size, void* unused) {
  (void)size, (void)unused;
  size_t constants_end = 0;
  for (int i = 0; i < module->dlpi_phnum; ++i) {
    const ElfW(Phdr)* const part = &module->dlpi_phdr[i];
    if (part->p_type == PT_GNU_RELRO) constants_end = part->p_vaddr + part->p_memsz;
  }
  for (int i = 0; i < module->dlpi_phnum; ++i) {
    const ElfW(Phdr)* const part = &module->dlpi_phdr[i];
    const size_t start = part->p_vaddr > constants_end ? part->p_vaddr : constants_end;
    const size_t end = part->p_vaddr + part->p_memsz;
    if (part->p_type == PT_LOAD && (part->p_flags & PF_W) && start < end) {
      add_range(&rewinder->watched, module->dlpi_addr + start, module->dlpi_addr + end);
    } else if (part->p_type == PT_TLS) {
      const size_t locals = (size_t)module->dlpi_tls_data;
      require(locals != 0);
      add_range(&rewinder->watched, locals, locals + part->p_memsz);
      add_range(&rewinder->pinned, locals - 256, locals + part->p_memsz + 256);
    }
  }
  return 0;
}

static void watch_heap(void) {
  const size_t sample = (size_t)malloc(1), end = (size_t)sbrk(0);
  const struct mallinfo heap = mallinfo();
  // Another allocator, such as a sanitizer's, keeps its memory elsewhere.
  require(heap.hblks == 0 && sample < end && end - sample <= (size_t)heap.arena);
  add_range(&rewinder->watched, end - (size_t)heap.arena, end);
}

static void make_room_for_copies(void) {
  size_t pages = 0;
  for (size_t i = 0; i < rewinder->watched.count; ++i) {
    const struct Range range = rewinder->watched.items[i];
    pages += (range.end - range.start) / rewinder->page_size;
  }
  rewinder->capacity = pages < kMostSavedPages ? pages : (size_t)kMostSavedPages;
  char* const copies = (char*)map_bytes(rewinder->capacity * rewinder->page_size);
  for (size_t i = 0; i < rewinder->capacity; ++i) {
    rewinder->saved[i].copy = copies + i * rewinder->page_size;
  }
}

static void start_watching(void) {
  rewinder = (struct Rewinder*)map_bytes(sizeof *rewinder);
  rewinder->page_size = (size_t)getpagesize();
  dl_iterate_phdr(watch_module, 0);
  watch_heap();
  add_range(&rewinder->pinned, (size_t)pthread_self(), (size_t)pthread_self() + 2560);
  make_room_for_copies();
  struct sigaction action;
  memset(&action, 0, sizeof action);
  action.sa_sigaction = on_fault;
  action.sa_flags = SA_SIGINFO;
  require(sigaction(SIGSEGV, &action, 0) == 0);
  for (size_t i = 0; i < rewinder->pinned.count; ++i) {
    const struct Range range = rewinder->pinned.items[i];
    for (size_t page = range.start; page < range.end; page += rewinder->page_size) {
      if (covers(&rewinder->watched, page)) save_page(page);
    }
  }
  rewinder->pinned_count = rewinder->saved_count;
  for (size_t i = 0; i < rewinder->watched.count; ++i) {
    const struct Range range = rewinder->watched.items[i];
    size_t start = range.start;
    for (size_t page = start; page <= range.end; page += rewinder->page_size) {
      if (page < range.end && !covers(&rewinder->pinned, page)) continue;
      protect(start, page - start, PROT_READ);
      start = page + rewinder->page_size;
    }
  }
}

static void rewind_pages(void) {
  for (size_t i = rewinder->saved_count; i-- > 0;) {
    struct SavedPage* const saved = &rewinder->saved[i];
    if (memcmp(saved->page, saved->copy, rewinder->page_size) != 0) {
      memcpy(saved->page, saved->copy, rewinder->page_size);
      saved->idle_calls = 0;
    } else if (i >= rewinder->pinned_count && ++saved->idle_calls > kMostIdleCalls) {
      protect((size_t)saved->page, rewinder->page_size, PROT_READ);
      const struct SavedPage dropped = *saved;
      *saved = rewinder->saved[--rewinder->saved_count];
      rewinder->saved[rewinder->saved_count] = dropped;
    }
  }
}

// Keeps the whole heap in one piece that only grows, from before the solution's constructors.
__attribute__((constructor(101))) static void keep_heap_whole(void) {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
}

void judge_serve_rewinding(void (*answer)(char*), FILE** results) {
  static char buffer[BUFSIZ];
  const cookie_io_functions_t keeper = {0, keep_results, 0, 0};
  *results = fopencookie(0, "w", keeper);
  require(*results != 0 && setvbuf(*results, buffer, _IOFBF, sizeof buffer) == 0);
  atexit(send_results);
  start_watching();
  void* const heap_end = sbrk(0);
  char* const calls = rewinder->calls;
  for (size_t size = 0;;) {
    const long received = syscall(SYS_read, 3L, calls + size, kCallsBytes - size);
    require(received > 0);
    size += (size_t)received;
    char* line = calls;
    int answered = 0;
    for (char* end; (end = (char*)memchr(line, '\n', calls + size - line)); line = end + 1) {
      answer(line);
      if (sbrk(0) != heap_end) syscall(SYS_brk, heap_end);
      rewind_pages();
      if (++answered % kMostUnsentResults == 0) send_results();
    }
    send_results();
    size -= (size_t)(line - calls);
    memmove(calls, line, size);
  }
}
