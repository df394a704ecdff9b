// What a testlib checker or interactor meant by its exit code and the text that it printed.
#pragma once

#include <optional>

#include "judge/base/bytes.h"
#include "judge/check/ruling.h"
#include "judge/toolchain/program.h"

namespace judge::check {

struct TestlibEnding {
  Verdict verdict = Verdict::kJudgeError;  // Or WA, or AC with or without points.
  std::optional<double> points;
  bool is_partial_code = false;  // They come from _pc(n).
};

// A checker may print debug text and quote the solution, so the exit code decides, and no text
// that could be the solution's raises the result. `output` is nothing where it was not kept.
[[nodiscard]] TestlibEnding read_testlib_ending(const toolchain::Program& checker, int exit_code,
                                                const base::Bytes& printed,
                                                const std::optional<base::Bytes>& output);

}  // namespace judge::check
