// The one file that knows cpp-httplib. Its own server keeps a thread for each client, however slow,
// so only its parsing and writing are used. It must build with Debian 12's version 0.11 and with
// current ones, whose Stream and process_request() differ.

#include "server/http.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <httplib.h>
#include <sys/socket.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <cstdlib>
#include <system_error>
#include <utility>

#include "catmouse/errors.hpp"

namespace catmouse::server {
namespace {

/// Has the methods of every version's Stream, so none of them can be marked `override`.
// NOLINTBEGIN(modernize-use-override)
class MemoryStream : public httplib::Stream {
 public:
  explicit MemoryStream(std::string_view unread) : unread_(unread) {}

  std::string take_written() { return std::move(written_); }

  ssize_t read(char* into, std::size_t size) {
    const std::size_t count = unread_.copy(into, size);
    unread_.remove_prefix(count);
    return count == 0 ? -1 : static_cast<ssize_t>(count);
  }
  ssize_t write(const char* bytes, std::size_t size) {
    written_.append(bytes, size);
    return static_cast<ssize_t>(size);
  }

  socket_t socket() const { return 0; }
  bool is_readable() const { return true; }
  bool is_writable() const { return true; }
  bool wait_readable() const { return true; }
  bool wait_writable() const { return true; }
  time_t duration() const { return 0; }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}

 private:
  std::string_view unread_;
  std::string written_;
};
// NOLINTEND(modernize-use-override)

bool is_chunked(const httplib::Request& request) {
  return strcasecmp(request.get_header_value("Transfer-Encoding").c_str(), "chunked") == 0;
}

/// Turns off what cpp-httplib would do unasked: parse a body as a form, answer in ranges, read a
/// body of no stated length, or spend longer compressing an answer than it took to find.
void simplify(httplib::Request& request) {
  request.headers.erase("Content-Type");
  request.headers.erase("Accept-Encoding");
  request.ranges.clear();
  if (!request.has_header("Content-Length") && !is_chunked(request)) {
    request.set_header("Content-Length", "0");
  }
}

RequestHead head_of(const httplib::Request& request) {
  RequestHead head{request.method, request.path, request.get_header_value("Host")};
  if (request.has_header("Origin")) head.origin = request.get_header_value("Origin");
  if (!is_chunked(request)) {
    head.body_bytes =
        std::strtoull(request.get_header_value("Content-Length").c_str(), nullptr, 10);
  }
  return head;
}

void fill_in(httplib::Response& out, Response response) {
  out.status = static_cast<int>(response.status);
  out.body = std::move(response.body);
  out.set_header("Content-Type", std::string(response.content_type));
  if (!response.allow.empty()) out.set_header("Allow", std::string(response.allow));
  if (response.status == Status::unavailable) out.set_header("Retry-After", "1");
}

/// cpp-httplib's server, for one request and with no socket.
class Exchange : public httplib::Server {
 public:
  Exchange() {
    set_default_headers({
        {"Content-Security-Policy",
         "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cache-Control", "no-cache"},
    });
    // What cpp-httplib refuses by itself has no body.
    set_error_handler(Handler([](const httplib::Request&, httplib::Response& out) {
      if (!out.body.empty()) return;
      fill_in(out, refusal(static_cast<Status>(out.status),
                           "the request is malformed, too long or too slow"));
    }));
  }

  /// The bytes of the response.
  std::string run(std::string_view request) {
    MemoryStream stream(request);
    process(*this, stream, [this](httplib::Request& parsed) {
      expects_continue_ =
          strcasecmp(parsed.get_header_value("Expect").c_str(), "100-continue") == 0;
      parsed.headers.erase("Expect");
      simplify(parsed);
    });
    return stream.take_written();
  }

  bool expects_continue() const { return expects_continue_; }

 private:
  static void process(auto& server, httplib::Stream& stream, const auto& prepare) {
    bool closed = false;
    if constexpr (requires { server.process_request(stream, true, closed, prepare); }) {
      server.process_request(stream, true, closed, prepare);
    } else {
      server.process_request(stream, "", 0, "", 0, true, closed, prepare);
    }
  }

  bool expects_continue_ = false;
};

/// cpp-httplib's server, for nothing but finding an address and binding to it.
class Binder : public httplib::Server {
 public:
  Descriptor take_socket() { return Descriptor(svr_sock_.exchange(INVALID_SOCKET)); }
};

[[noreturn]] void refuse_address(const std::string& host, int port, int error) {
  if (error == EADDRINUSE) {
    throw InputError(fmt::format(
        "port {} is in use; choose another with --port, or --port 0 for any free one", port));
  }
  throw InputError(
      fmt::format("cannot listen on {} port {}: {}", host, port,
                  error == 0 ? "no such address" : std::generic_category().message(error)));
}

}  // namespace

Listener listen_on(const std::string& host, int port) {
  Binder binder;
  binder.set_tcp_nodelay(true);
  // The default, SO_REUSEPORT, would let a second server share the port in silence.
  binder.set_socket_options([](socket_t socket) {
    const int yes = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
  });
  errno = 0;
  const int taken = port == 0                         ? binder.bind_to_any_port(host)
                    : binder.bind_to_port(host, port) ? port
                                                      : -1;
  if (taken < 0) refuse_address(host, port, errno);
  Descriptor socket = binder.take_socket();
  // cpp-httplib's backlog of 5 is fewer connections than a browser opens at once.
  listen(socket.number(), SOMAXCONN);
  fcntl(socket.number(), F_SETFL, O_NONBLOCK);
  return {std::move(socket), taken};
}

std::optional<std::string> respond_to_head(std::string_view head, const HeadHandler& handler) {
  Exchange exchange;
  bool settled = true;
  exchange.set_pre_routing_handler([&](const httplib::Request& request, httplib::Response& out) {
    RequestHead parsed = head_of(request);
    parsed.expects_continue = exchange.expects_continue();
    std::optional<Response> response = handler(parsed);
    settled = response.has_value();
    if (response) fill_in(out, *std::move(response));
    return httplib::Server::HandlerResponse::Handled;
  });
  std::string bytes = exchange.run(head);
  return settled ? std::optional(std::move(bytes)) : std::nullopt;
}

std::string respond_to_post(std::string_view request, std::size_t max_body_bytes,
                            const BodyHandler& handler) {
  const auto respond = [&](const httplib::ContentReader& reader) {
    // cpp-httplib's own cap misses chunked and compressed bodies.
    std::string body;
    bool fits = true;
    const bool whole = reader([&](const char* bytes, std::size_t count) {
      fits = body.size() + count <= max_body_bytes;
      if (fits) body.append(bytes, count);
      return fits;
    });
    if (!fits) return handler(std::nullopt);
    if (whole) return handler(body);
    return refusal(Status::bad_request, "the body is cut short, or came too slowly");
  };
  Exchange exchange;
  exchange.Post(".*", [&](const httplib::Request&, httplib::Response& out,
                          const httplib::ContentReader& reader) { fill_in(out, respond(reader)); });
  exchange.set_exception_handler([](const auto&, httplib::Response& out, const auto&) {
    fill_in(out, refusal(Status::unavailable, "the machine ran out of memory"));
  });
  return exchange.run(request);
}

bool ChunkedEnd::is_in(std::string_view body) {
  while (true) {
    const std::size_t end = body.find('\n', std::max(line_start_, searched_));
    if (end == std::string_view::npos) {
      searched_ = body.size();
      return false;
    }
    const std::string_view line = body.substr(line_start_, end - line_start_);
    line_start_ = end + 1;
    if (after_last_chunk_) {
      if (line.size() <= 1) return true;
      continue;
    }
    std::uint32_t length = 0;
    if (std::from_chars(line.begin(), line.end(), length, 16).ec != std::errc()) return true;
    after_last_chunk_ = length == 0;
    if (length > 0) line_start_ += std::size_t{length} + 2;
  }
}

}  // namespace catmouse::server
