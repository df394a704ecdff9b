#include "judge/workspace/http/server.h"

#include <httplib.h>

#include <thread>

namespace judge::workspace::http {
namespace {

void handle_post(const Server& server, const httplib::Request& request, httplib::Response& response,
                 const httplib::ContentReader& read_body) {
  Headers headers{.host = request.get_header_value("Host"),
                  .content_type = request.get_header_value("Content-Type")};
  if (request.has_header("Origin")) headers.origin = request.get_header_value("Origin");
  response.status = server.admit(headers);
  if (response.status != 200) return;

  // Counted here, since the library's own limit misses chunked and compressed bodies.
  std::string body;
  const bool whole = read_body([&](const char* data, std::size_t size) {
    body.append(data, size);
    return body.size() <= server.max_body_bytes;
  });
  if (body.size() > server.max_body_bytes) {
    server.too_large();
    response.status = 413;
  } else {
    response.status = whole ? server.receive(body) : 400;
  }
}

void configure(httplib::Server& listener, const Server& server) {
  // The library's default, SO_REUSEPORT, would silently share a port that another tool has.
  listener.set_socket_options([](socket_t socket) {
    const int yes = 1;
    ::setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  // On a kept connection, the unread body of a refused post would be taken for the next request.
  listener.set_keep_alive_max_count(1);
  listener.set_pre_routing_handler(
      [](const httplib::Request& request, httplib::Response& response) {
        if (request.method == "POST" && request.path == "/") {
          return httplib::Server::HandlerResponse::Unhandled;
        }
        response.status = request.method == "POST" ? 404 : 405;
        return httplib::Server::HandlerResponse::Handled;
      });
  listener.Post("/", [&server](const httplib::Request& request, httplib::Response& response,
                               const httplib::ContentReader& read_body) {
    handle_post(server, request, response, read_body);
  });
}

}  // namespace

extern "C" void judge_serve_http(const Server& server) {
  httplib::Server version_4, version_6;
  configure(version_4, server);
  configure(version_6, server);
  const int port = server.port == 0 ? version_4.bind_to_any_port("127.0.0.1")
                   : version_4.bind_to_port("127.0.0.1", server.port) ? server.port
                                                                      : -1;
  if (port < 0) return;
  // "localhost" may mean either, and a machine may lack the second.
  std::jthread other;
  if (version_6.bind_to_port("::1", port))
    other = std::jthread([&] { version_6.listen_after_bind(); });
  server.listening(port);
  version_4.listen_after_bind();
  version_6.stop();
}

}  // namespace judge::workspace::http
