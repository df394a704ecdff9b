// Receives problems from the browser, on the loopback addresses alone.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>

#include "judge/workspace/companion.h"
#include "judge/workspace/http/server.h"

namespace judge::workspace {

// Called one at a time.
struct ListenEvents {
  std::function<void(int port)> listening;
  std::function<void(const Received&)> received;
  std::function<void(const std::string& reason)> refused;
};

// Why a post with these headers cannot be the extension's, or nothing.
[[nodiscard]] std::optional<std::string> reason_to_refuse(const http::Headers& headers);

// Listens for ever, on `port` or else the first free one that the extension posts to. Throws
// UserError if none can be had.
[[noreturn]] void listen(const std::filesystem::path& root, const std::optional<Template>& source,
                         std::optional<int> port, const ListenEvents& events);

}  // namespace judge::workspace
