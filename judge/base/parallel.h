// Runs one function on several threads.
#pragma once

#include <cstddef>
#include <functional>
#include <stop_token>

namespace judge::base {

// Calls `work(worker, stop)` for each worker from 0 to `workers` - 1, all at once, and waits.
// `stop` is requested when `outer` is, or when one call throws; the first exception is rethrown.
void run_workers(unsigned workers, const std::stop_token& outer,
                 const std::function<void(unsigned, const std::stop_token&)>& work);

// Calls `visit(index, worker, stop)` once for each index below `count`, handing them out in order
// to whichever worker is free. After an exception no more are handed out.
void for_each_index(
    unsigned workers, std::size_t count,
    const std::function<void(std::size_t, unsigned, const std::stop_token&)>& visit);

}  // namespace judge::base
