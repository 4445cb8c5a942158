// The one file that knows cpp-httplib. It must build with Debian 12's version 0.11 and with
// current ones, whose Stream and process_request() differ.

#include "server/http_server.hpp"

#include <fmt/format.h>
#include <httplib.h>
#include <sys/socket.h>

#include <cerrno>
#include <chrono>
#include <future>
#include <system_error>

#include "catmouse/errors.hpp"
#include "core/text.hpp"
#include "server/connection.hpp"

namespace catmouse::server {
namespace {

/// The connection that this thread is serving, which cpp-httplib does not pass to handlers.
thread_local Connection* current_connection = nullptr;

/// Has the methods of every version's Stream, so none of them can be marked `override`.
// NOLINTBEGIN(modernize-use-override)
class ConnectionStream : public httplib::Stream {
 public:
  explicit ConnectionStream(Connection& connection) : connection_(connection) {}

  ssize_t read(char* into, std::size_t size) { return connection_.read({into, size}); }
  ssize_t write(const char* bytes, std::size_t size) {
    return connection_.write({bytes, size}) ? static_cast<ssize_t>(size) : -1;
  }
  socket_t socket() const { return connection_.socket(); }

  // Reading and writing do their own waiting, and nothing asks who the client is.
  bool is_readable() const { return true; }
  bool is_writable() const { return true; }
  bool wait_readable() const { return true; }
  bool wait_writable() const { return true; }
  time_t duration() const { return 0; }
  void get_remote_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}
  void get_local_ip_and_port(std::string& /*ip*/, int& /*port*/) const {}

 private:
  Connection& connection_;
};
// NOLINTEND(modernize-use-override)

/// Turns off what cpp-httplib would do unasked: parse a body as a form, answer in ranges, wait for
/// a body of no stated length, or spend longer compressing an answer than it took to find.
void simplify(httplib::Request& request) {
  request.headers.erase("Content-Type");
  request.headers.erase("Accept-Encoding");
  request.ranges.clear();
  if (!request.has_header("Content-Length") && !request.has_header("Transfer-Encoding")) {
    request.set_header("Content-Length", "0");
  }
}

RequestHead head_of(const httplib::Request& request) {
  RequestHead head{request.method, request.path, request.get_header_value("Host")};
  if (request.has_header("Origin")) head.origin = request.get_header_value("Origin");
  return head;
}

void send(const Response& response, httplib::Response& out) {
  out.status = static_cast<int>(response.status);
  out.set_content(response.body, std::string(response.content_type));
  if (!response.allow.empty()) out.set_header("Allow", std::string(response.allow));
  if (response.status == Status::unavailable) out.set_header("Retry-After", "1");
}

class HttpServer : public httplib::Server {
 public:
  explicit HttpServer(const server::Options& options)
      : service_(options), stopping_(options.limits.cancelled) {
    // Every slot can be in use while a browser or two still load the page.
    new_task_queue = [threads = options.solves + 24] { return new httplib::ThreadPool(threads); };
    set_tcp_nodelay(true);
    // The default, SO_REUSEPORT, would let a second server share the port in silence.
    set_socket_options([](socket_t socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
    });
    set_default_headers({
        {"Content-Security-Policy",
         "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cache-Control", "no-cache"},
    });
    add_handlers();
  }

  /// Gives the port that it has taken.
  int open(const std::string& host, int port) {
    errno = 0;
    const int taken = port == 0 ? bind_to_any_port(host) : bind_to_port(host, port) ? port : -1;
    if (taken < 0) refuse_address(host, port, errno);
    // cpp-httplib's backlog of 5 is fewer connections than a browser opens at once.
    ::listen(svr_sock_, SOMAXCONN);
    return taken;
  }

 private:
  [[noreturn]] static void refuse_address(const std::string& host, int port, int error) {
    if (error == EADDRINUSE) {
      throw InputError(fmt::format(
          "port {} is in use; choose another with --port, or --port 0 for any free one", port));
    }
    throw InputError(
        fmt::format("cannot listen on {} port {}: {}", host, port,
                    error == 0 ? "no such address" : std::generic_category().message(error)));
  }

  void add_handlers() {
    set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& out) {
      const auto response = service_.screen(head_of(request));
      if (response) send(*response, out);
      return response ? HandlerResponse::Handled : HandlerResponse::Unhandled;
    });
    Post("/api/.*",
         [this](const httplib::Request& request, httplib::Response& out,
                const httplib::ContentReader& reader) { send(post(request.path, reader), out); });
    // What cpp-httplib refuses by itself has no body.
    set_error_handler(Handler([](const httplib::Request&, httplib::Response& out) {
      if (!out.body.empty()) return;
      send(refusal(static_cast<Status>(out.status), "the request is malformed or too long"), out);
    }));
  }

  Response post(const std::string& path, const httplib::ContentReader& reader) {
    Connection& connection = *current_connection;
    // Twice the body leaves room for the framing of a chunked one.
    connection.allow(2 * max_body_bytes);
    // cpp-httplib's own cap misses chunked and compressed bodies.
    std::string body;
    const bool whole = reader([&](const char* bytes, std::size_t count) {
      return body.append(bytes, count).size() <= max_body_bytes;
    });
    if (body.size() > max_body_bytes) {
      return refusal(Status::too_large, "a request may hold at most " + byte_size(max_body_bytes));
    }
    if (!whole) return refusal(Status::bad_request, "the body is cut short, or came too slowly");
    try {
      return service_.post(path, body, [&] { return connection.abandoned(); });
    } catch (const std::exception& error) {
      return refusal(Status::internal_error, fmt::format("internal error: {}", error.what()));
    }
  }

  /// Serves one request on each connection, so that no thread is kept by an idle one.
  bool process_and_close_socket(socket_t socket) override {
    Connection connection(socket, stopping_);
    ConnectionStream stream(connection);
    current_connection = &connection;
    const bool served = process_one(*this, stream);
    current_connection = nullptr;
    return served;
  }

  static bool process_one(auto& server, httplib::Stream& stream) {
    bool closed = false;
    if constexpr (requires { server.process_request(stream, true, closed, simplify); }) {
      return server.process_request(stream, true, closed, simplify);
    } else {
      return server.process_request(stream, "", 0, "", 0, true, closed, simplify);
    }
  }

  Service service_;
  std::function<bool()> stopping_;
};

std::string page_address(const std::string& host, int port) {
  const bool is_ipv6 = host.find(':') != std::string::npos;
  return fmt::format("http://{}:{}/", is_ipv6 ? '[' + host + ']' : host, port);
}

}  // namespace

void serve(const Options& options, const std::function<void(const std::string&)>& on_listening) {
  HttpServer server(options);
  on_listening(page_address(options.host, server.open(options.host, options.port)));
  auto listening = std::async(std::launch::async, [&] { server.listen_after_bind(); });
  bool stopped = false;
  while (listening.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
    if (stopped || !options.limits.cancelled() || !server.is_running()) continue;
    server.stop();
    stopped = true;
  }
  listening.get();
  if (!stopped) throw std::runtime_error("the server can no longer accept connections");
}

}  // namespace catmouse::server
