#pragma once

/// HTTP's syntax, from the bytes of a request to the bytes of its response. Nothing here waits.

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/descriptor.hpp"
#include "server/message.hpp"

namespace catmouse::server {

struct Listener {
  /// Accepting from it never blocks.
  Descriptor socket;
  int port = 0;
};

/// Port 0 takes any free one. Throws InputError if it cannot listen.
Listener listen_on(const std::string& host, int port);

using HeadHandler = std::function<std::optional<Response>(const RequestHead&)>;

/// Refuses a malformed head, and otherwise asks the handler. None if that has no response.
std::optional<std::string> respond_to_head(std::string_view head, const HeadHandler& handler);

/// Is given the body with its chunking and compression undone, or none if it is too large.
using BodyHandler = std::function<Response(std::optional<std::string_view> body)>;

/// Refuses a POST whose body is malformed or cut short, and otherwise asks the handler.
std::string respond_to_post(std::string_view request, std::size_t max_body_bytes,
                            const BodyHandler& handler);

/// Tells when a chunked body has all come, in time that is linear however it trickles in.
class ChunkedEnd {
 public:
  /// `body` is all that has come so far. Also true once it is malformed, since no more will help.
  bool is_in(std::string_view body);

 private:
  std::size_t line_start_ = 0;
  std::size_t searched_ = 0;
  bool after_last_chunk_ = false;
};

}  // namespace catmouse::server
