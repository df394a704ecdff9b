// The interface of the plug-in that receives HTTP posts on the loopback addresses.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>

namespace judge::workspace::http {

struct Headers {
  std::string host;
  std::optional<std::string> origin;
  std::string content_type;
};

struct Server {
  int port = 0;  // 0 lets the system choose.
  std::size_t max_body_bytes = 0;
  std::function<void(int port)> listening;
  // These may be called from several threads. Those that return do so with an HTTP status.
  std::function<int(const Headers&)> admit;
  std::function<int(const std::string& body)> receive;
  std::function<void()> too_large;
};

// Serves for ever. Returns only if the port cannot be had.
extern "C" void judge_serve_http(const Server& server);

}  // namespace judge::workspace::http
