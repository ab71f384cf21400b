#pragma once

// The cookies of every program on this machine come with each request, since cookies know no ports. A build of
// cpp-httplib from its header takes this limit on a header's length. Debian's library has 8 KB compiled in.
#define CPPHTTPLIB_HEADER_MAX_LENGTH (1 << 20)
#include <httplib.h>

#include <stop_token>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

namespace pencil::app::http {

/// A request with its Cookie headers emptied.
template <class Stream>
class WithoutCookies final : public Stream {
 public:
  explicit WithoutCookies(Stream& whole) : whole_(whole) {}

  ssize_t read(char* bytes, std::size_t size) override {
    if (in_body_) return whole_.read(bytes, size);
    const bool cookie = strcasecmp(line_.c_str(), "cookie:") == 0;
    ssize_t count = whole_.read(bytes, 1);
    while (count == 1 && cookie && *bytes != '\r') count = whole_.read(bytes, 1);
    if (count != 1) return count;
    line_ += *bytes;
    in_body_ = line_ == "\r\n";
    if (*bytes == '\n') line_.clear();
    return 1;
  }

  ssize_t write(const char* bytes, std::size_t size) override { return whole_.write(bytes, size); }
  bool is_readable() const override { return whole_.is_readable(); }
  bool is_writable() const override { return whole_.is_writable(); }
  void get_remote_ip_and_port(std::string& ip, int& port) const override { whole_.get_remote_ip_and_port(ip, port); }
  void get_local_ip_and_port(std::string& ip, int& port) const override { whole_.get_local_ip_and_port(ip, port); }
  socket_t socket() const override { return whole_.socket(); }

 private:
  Stream& whole_;
  std::string line_;
  bool in_body_ = false;
};

/// For version 0.11, which Debian has. It serves one request on each connection, and the stop ends them all.
template <class Base, class Stream>
class CookielessServer final : public Base {
 public:
  std::stop_token ending;

 private:
  bool process_and_close_socket(socket_t socket) override {
    const bool served = serve(socket);
    shutdown(socket, SHUT_RDWR);
    close(socket);
    return served;
  }

  bool serve(socket_t socket) {
    const std::stop_callback hang_up(ending, [socket] { shutdown(socket, SHUT_RDWR); });
    const auto answer = [this](Stream& whole) {
      WithoutCookies<Stream> stream(whole);
      bool closed = false;
      return this->process_request(stream, true, closed, nullptr);
    };
    return httplib::detail::process_client_socket(socket, this->read_timeout_sec_, 0, this->write_timeout_sec_, 0,
                                                  answer);
  }
};

struct PlainServer : httplib::Server {
  std::stop_token ending;
};

using Server = std::conditional_t<std::string_view(CPPHTTPLIB_VERSION).starts_with("0.11."),
                                  CookielessServer<httplib::Server, httplib::Stream>, PlainServer>;

}  // namespace pencil::app::http
