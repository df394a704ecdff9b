#include "judge/base/parallel.h"

#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <vector>

namespace judge::base {

void run_workers(unsigned workers, const std::stop_token& outer,
                 const std::function<void(unsigned, const std::stop_token&)>& work) {
  std::stop_source stop;
  const std::stop_callback forward(outer, [&] { stop.request_stop(); });
  std::once_flag first_failure;
  std::exception_ptr failure;
  const auto guarded = [&](unsigned worker) {
    try {
      work(worker, stop.get_token());
    } catch (...) {
      std::call_once(first_failure, [&] { failure = std::current_exception(); });
      stop.request_stop();
    }
  };
  {
    std::vector<std::jthread> threads;
    for (unsigned worker = 1; worker < workers; ++worker) threads.emplace_back(guarded, worker);
    if (workers > 0) guarded(0);
  }
  if (failure) std::rethrow_exception(failure);
}

void for_each_index(
    unsigned workers, std::size_t count,
    const std::function<void(std::size_t, unsigned, const std::stop_token&)>& visit) {
  std::atomic<std::size_t> next = 0;
  run_workers(workers, {}, [&](unsigned worker, const std::stop_token& stop) {
    for (std::size_t index = next++; index < count && !stop.stop_requested(); index = next++) {
      visit(index, worker, stop);
    }
  });
}

}  // namespace judge::base
