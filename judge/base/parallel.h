// Runs one function on several threads.
#pragma once

#include <functional>
#include <stop_token>

namespace judge::base {

// Calls `work(worker, stop)` for each worker from 0 to `workers` - 1, all at once, and waits.
// `stop` is requested when `outer` is, or when one call throws; the first exception is rethrown.
void run_workers(unsigned workers, const std::stop_token& outer,
                 const std::function<void(unsigned, const std::stop_token&)>& work);

}  // namespace judge::base
