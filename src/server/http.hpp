#pragma once

/// HTTP's syntax, as RFC 9112 gives it. Nothing here waits, or knows of sockets.

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "server/message.hpp"

namespace catmouse::server {

/// Reads one request, in whatever pieces it comes. Throws Refused for one that is malformed.
class RequestReader {
 public:
  RequestReader();
  ~RequestReader();

  /// Gives the head once it is whole. Further bytes are kept for read_body().
  std::optional<RequestHead> read_head(std::string_view bytes);
  /// Tells whether the body is whole.
  bool read_body(std::string_view bytes);

  /// As much as has come, with any chunking undone.
  std::string& body();
  std::size_t bytes_held() const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The status line and the headers.
std::string head_text(const Response& response);

}  // namespace catmouse::server
