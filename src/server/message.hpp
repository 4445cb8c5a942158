#pragma once

/// Requests and responses as plain values, with no sockets behind them.

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace catmouse::server {

/// Those that the server gives by itself. The routes have others.
enum class Status : std::uint16_t {
  ok = 200,
  bad_request = 400,
  forbidden = 403,
  not_found = 404,
  wrong_method = 405,
  too_large = 413,
  target_too_long = 414,
  unknown_coding = 415,
  not_implemented = 501,
  unavailable = 503,
};

/// What is known of a request before its body is read.
struct RequestHead {
  std::string method;
  std::string path;
  bool has_query = false;
  std::string host;
  std::optional<std::string> origin;
  /// 0 for a body that comes in chunks.
  std::uint64_t body_bytes = 0;
  bool is_compressed = false;
  /// Whether the client holds the body back until it is told to go on.
  bool expects_continue = false;
};

struct Response {
  Status status = Status::ok;
  std::string body;
  std::string_view content_type = "application/json";
  /// With Status::wrong_method, the methods that the path does take.
  std::string_view allow;
};

/// A request that cannot be read.
struct Refused : std::runtime_error {
  Refused(Status given, const std::string& message) : runtime_error(message), status(given) {}

  Status status;
};

/// A JSON error, in the form of the routes' own.
Response refusal(Status status, const std::string& message);

}  // namespace catmouse::server
