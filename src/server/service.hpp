#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "api/routes.hpp"
#include "catmouse/limits.hpp"
#include "server/message.hpp"

namespace catmouse::server {

struct Options {
  /// The address to listen on.
  std::string host = "127.0.0.1";
  /// 0 takes any free port. Links hold the port, so the default should never change.
  int port = 1728;
  /// How many requests may be solving at once. They share the memory equally.
  int solves = 4;
  /// `seconds` is for each board, and `cancelled` stops the whole server.
  Limits limits;
};

/// Everything that the server decides, with no sockets: who is let in, what they are told, and how
/// the memory is shared out. Threads may share it.
class Service {
 public:
  explicit Service(const Options& options);

  /// The response to a request that its head settles: a file of the page, or a refusal.
  /// None means that the body is to be read, and given to post().
  std::optional<Response> screen(const RequestHead& head) const;

  /// For a request that screen() let through. Stops the work as soon as `abandoned` returns true.
  Response post(const RequestHead& head, std::string_view body,
                std::function<bool()> abandoned) const;

  /// How many requests may be worked on at once, of those that solve or of the others.
  int slots(bool solves) const { return solves ? solves_ : 1; }
  /// The memory for all the requests that are arriving, and again for the responses being sent.
  std::uint64_t transfer_bytes() const { return side_share_; }
  std::size_t max_body_bytes() const { return max_body_bytes_; }
  Response too_large() const;

 private:
  std::string host_;
  Limits limits_;
  int solves_;
  /// One each for requests, for responses, and for the routes that do not solve.
  std::uint64_t side_share_;
  std::uint64_t solve_share_;
  std::size_t max_body_bytes_;
};

}  // namespace catmouse::server
