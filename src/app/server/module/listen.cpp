#include <algorithm>
#include <cerrno>

#include "app/server/http.hpp"
#include "app/server/module/server.hpp"

namespace pencil::app::http {
namespace {

constexpr const char* loopback = "127.0.0.1";
constexpr int connections = 48;  // served at once; each poll of a job holds one for a moment

Request request_of(const httplib::Request& request) {
  return {request.method, request.path, [&request](const std::string& name) {
            return request.has_header(name) ? std::optional(request.get_header_value(name)) : std::nullopt;
          }};
}

void fill(httplib::Response& out, const Response& response) {
  out.status = response.status;
  if (!response.read) return out.set_content(response.body, response.type);
  out.set_content_provider(response.size, response.type,
                           [read = response.read](std::size_t offset, std::size_t length, httplib::DataSink& sink) {
                             const std::string piece = read(offset, std::min<std::size_t>(length, 1 << 16));
                             return !piece.empty() && sink.write(piece.data(), piece.size());
                           });
}

void route(httplib::Server& server, const Site& site) {
  using Handled = httplib::Server::HandlerResponse;
  server.set_pre_routing_handler([&site](const httplib::Request& request, httplib::Response& out) {
    // The library has no switch for these. Its brotli is slow, and it does not check a range against the body.
    auto& plain = const_cast<httplib::Request&>(request);
    plain.headers.erase("Accept-Encoding");
    plain.ranges.clear();

    const std::optional<Response> refusal = site.screen(request_of(request));
    if (!refusal && request.method == "POST") return Handled::Unhandled;  // only a route can read a body
    fill(out, refusal ? *refusal : site.answer(request_of(request)));
    return Handled::Handled;
  });
  server.Post(".*",
              [&site](const httplib::Request& posted, httplib::Response& out, const httplib::ContentReader& body) {
                Request request = request_of(posted);
                request.read = [&body](const std::function<void(std::string_view)>& take) {
                  return body([&take](const char* bytes, std::size_t size) {
                    take({bytes, size});
                    return true;
                  });
                };
                fill(out, site.answer(request));
              });
  server.set_error_handler([&site](const httplib::Request&, httplib::Response& out) {
    if (out.body.empty()) fill(out, site.failure(out.status));
  });
}

int listen(const Site& site) {
  Server server;
  server.ending = site.stop;
  route(server, site);
  server.new_task_queue = [] { return new httplib::ThreadPool(connections); };
  server.set_default_headers({site.headers.begin(), site.headers.end()});
  server.set_write_timeout(std::chrono::minutes(10));  // a browser stops reading while it asks where to save
  // On a connection that stayed open, the unread body of a refused request would pass for the next request.
  server.set_keep_alive_max_count(1);
  server.set_keep_alive_timeout(1);
  server.set_tcp_nodelay(true);
  socket_t listener = INVALID_SOCKET;
  server.set_socket_options([&listener](socket_t socket) {
    const int yes = 1;  // the default, SO_REUSEPORT, would let two servers share a port
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    listener = socket;
  });

  const int port = site.port == 0 ? server.bind_to_any_port(loopback) : site.port;
  if (site.port == 0 ? port < 0 : !server.bind_to_port(loopback, port)) return errno != 0 ? errno : EIO;
  ::listen(listener, SOMAXCONN);  // the library's backlog of 5 makes a burst of clients wait a second
  site.listening(port);

  // stop() does nothing until the server runs, so a callback on the token could come too early.
  const std::jthread stopper([&](const std::stop_token& ended) {
    while (!ended.stop_requested() && !(site.stop.stop_requested() && server.is_running())) {
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    if (!ended.stop_requested()) server.stop();
  });
  return server.listen_after_bind() ? 0 : EIO;
}

}  // namespace
}  // namespace pencil::app::http

int pencil_listen(const pencil::app::http::Site& site) { return pencil::app::http::listen(site); }
