#pragma once

#include <sys/types.h>

#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <span>

namespace catmouse::server {

/// An accepted socket, which carries one request. It does what cpp-httplib cannot: it bounds the
/// size of the head and the time that a slow client can take, and it sees the client leave.
class Connection {
 public:
  /// Takes the socket over. Every wait ends once `stopping`, which must outlive it, returns true.
  Connection(int socket, const std::function<bool()>& stopping);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  ~Connection();

  int socket() const { return socket_; }

  /// As recv(). Fails once the request has taken too long, or more bytes than are allowed.
  ssize_t read(std::span<char> into);
  /// Allows that many more bytes to be read. At first there are enough for a head.
  void allow(std::size_t bytes) { allowance_ += bytes; }

  /// Sends all of the bytes, or fails.
  bool write(std::span<const char> bytes);

  /// Whether the client has left, or the server is stopping. Cheap, and threads may share it.
  bool abandoned();

 private:
  using Clock = std::chrono::steady_clock;

  bool wait_for(short event) const;
  ssize_t receive();

  int socket_;
  const std::function<bool()>& stopping_;
  Clock::time_point deadline_;
  std::size_t allowance_;
  std::array<char, 16384> buffer_{};
  std::span<const char> unread_;
  std::atomic<Clock::time_point> next_look_{};
  std::atomic<bool> left_ = false;
};

}  // namespace catmouse::server
