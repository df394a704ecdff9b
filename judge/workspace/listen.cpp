#include "judge/workspace/listen.h"

#include <dlfcn.h>

#include <algorithm>
#include <array>
#include <mutex>

#include <fmt/format.h>

#include "judge/base/error.h"
#include "judge/base/files.h"
#include "judge/base/text.h"
#include "judge/workspace/new_problem.h"

namespace judge::workspace {
namespace {

constexpr std::uint64_t kMaxBodyBytes = 16 * base::kMiB;

auto load_server() {
  const std::filesystem::path file = base::installation_folder() / "lib/judge/http_server.so";
  void* plugin = ::dlopen(file.c_str(), RTLD_NOW);
  void* function = plugin != nullptr ? ::dlsym(plugin, "judge_serve_http") : nullptr;
  if (function == nullptr) throw base::JudgeError(::dlerror());
  return reinterpret_cast<decltype(&http::judge_serve_http)>(function);
}

}  // namespace

std::optional<std::string> reason_to_refuse(const http::Headers& headers) {
  // Browsers name the page's origin in every post, and no page can claim an extension's.
  constexpr std::array kExtensions{"chrome-extension://", "moz-extension://",
                                   "safari-web-extension://"};
  if (headers.origin && std::ranges::none_of(kExtensions, [&](const char* scheme) {
        return headers.origin->starts_with(scheme);
      })) {
    return "it came from the web page " + *headers.origin;
  }
  // A site can point its own name at this machine, but the request then still carries that name.
  std::string host = base::to_lower(headers.host);
  if (!host.ends_with(']')) host.resize(std::min(host.rfind(':'), host.size()));
  if (host != "localhost" && host != "127.0.0.1" && host != "[::1]") {
    return "it was addressed to " + headers.host;
  }
  // A page cannot send this type without first asking leave, which is never given.
  if (base::trim(base::split(base::to_lower(headers.content_type), ';').front()) !=
      "application/json") {
    return "its Content-Type is not application/json";
  }
  return std::nullopt;
}

void listen(const std::filesystem::path& root, const std::optional<Template>& source,
            std::optional<int> port, const ListenEvents& events) {
  make_folder(root);
  std::mutex mutex;
  const auto refuse = [&](const std::string& reason, int status) {
    const std::scoped_lock lock(mutex);
    events.refused(reason);
    return status;
  };
  http::Server server{.max_body_bytes = kMaxBodyBytes, .listening = events.listening};
  server.admit = [&](const http::Headers& headers) {
    const std::optional<std::string> reason = reason_to_refuse(headers);
    return reason ? refuse(*reason, 403) : 200;
  };
  server.too_large = [&] { refuse("it is larger than " + base::format_bytes(kMaxBodyBytes), 413); };
  server.receive = [&](const std::string& body) {
    try {
      const std::scoped_lock lock(mutex);
      events.received(receive_problem(root, body, source));
      return 200;
    } catch (const base::UserError& error) {
      return refuse(error.what(), 400);
    } catch (const std::exception& error) {
      return refuse(error.what(), 500);
    }
  };

  const auto serve = load_server();
  const std::vector<int> ports =
      port ? std::vector{*port} : std::vector{10043, 10045, 27121, 1327, 4244, 6174, 10042};
  for (const int candidate : ports) {
    server.port = candidate;
    serve(server);
  }
  throw base::UserError(fmt::format(
      "cannot listen on port {}; close the program that does, or pass another --port and add it in "
      "the extension's options",
      fmt::join(ports, ", ")));
}

}  // namespace judge::workspace
