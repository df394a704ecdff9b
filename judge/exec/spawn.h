// Starts a supervisor process.
#pragma once

#include <sys/types.h>

namespace judge::exec {

// Its standard input is `socket`, and its environment is empty. The caller must wait for it.
[[nodiscard]] pid_t spawn_supervisor(int socket);

}  // namespace judge::exec
