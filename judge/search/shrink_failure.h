// Makes a failure as small as it can be within the time given for that.
#pragma once

#include <functional>
#include <vector>

#include "judge/search/search.h"
#include "judge/search/warm_tester.h"

namespace judge::search {

// The failure that another input gives, if that is of the same kind.
using Reproduce =
    std::function<std::shared_ptr<Failure>(const std::string& input, const std::stop_token& stop)>;

[[nodiscard]] Failure shrink_by(const spec::Spec& spec, const SearchOptions& options,
                                Failure failure, const Reproduce& reproduce);

// A failure of the same kind, on a valid input that the setup's spec has made smaller.
[[nodiscard]] Failure shrink_failure(const SearchSetup& setup, WarmPrograms& warm,
                                     const SearchOptions& options, base::Duration patience,
                                     Failure failure);

// The smallest failure of the same kind among the generators' next seeds.
[[nodiscard]] Failure smallest_of_more_seeds(const SearchSetup& setup, WarmPrograms& warm,
                                             const SearchOptions& options,
                                             const std::vector<problem::ProgramFile>& generators,
                                             base::Duration patience, Failure failure);

}  // namespace judge::search
