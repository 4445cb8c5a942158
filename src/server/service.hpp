#pragma once

#include <condition_variable>
#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "catmouse/limits.hpp"
#include "server/message.hpp"

namespace catmouse::server {

inline constexpr std::size_t max_body_bytes = 4 << 20;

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

/// Everything that the server decides, with no sockets: who is let in, and what they are told.
/// Threads may share it.
class Service {
 public:
  explicit Service(const Options& options);

  /// The response to a request that its head settles: a file of the page, or a refusal.
  /// None means that the body is to be read, and given to post().
  std::optional<Response> screen(const RequestHead& head) const;

  /// Stops the work, and frees its slot, as soon as `abandoned` returns true.
  Response post(std::string_view path, std::string_view body, std::function<bool()> abandoned);

 private:
  class Slot;

  std::string host_;
  Limits limits_;
  std::mutex mutex_;
  std::condition_variable slot_freed_;
  int free_slots_;
};

}  // namespace catmouse::server
