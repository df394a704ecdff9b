// The files and pipes that programs get as their streams.
#pragma once

#include "judge/base/bytes.h"
#include "judge/base/fd.h"

namespace judge::exec {

// A file in memory that nothing can change, positioned at its start.
[[nodiscard]] base::Fd sealed_input(const base::Bytes& contents);
// The same, as a program that can be started.
[[nodiscard]] base::Fd sealed_program(const base::Bytes& contents);
// As sealed_input(), without a BOM and with CRLF turned into LF.
[[nodiscard]] base::Fd sealed_clean_input(const base::Bytes& contents);

// An empty file in memory for a program to write. Read it afterwards as `base::Bytes(std::move())`.
[[nodiscard]] base::Fd capture_file();

struct Pipe {
  base::Fd read_end;
  base::Fd write_end;
};
[[nodiscard]] Pipe make_pipe();

}  // namespace judge::exec
