#pragma once

#include <poll.h>

#include <atomic>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <future>
#include <optional>
#include <string>

#include "core/descriptor.hpp"
#include "server/http.hpp"
#include "server/service.hpp"

namespace catmouse::server {

/// An accepted socket, which carries one request. No call waits for the client.
class Connection {
 public:
  /// In the order that they come. A refusal skips to `sending`.
  enum class Stage : std::uint8_t { head, body, queued, working, sending, draining, finished };

  /// The service must outlive it.
  Connection(Descriptor socket, const Service& service);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;
  /// Stops the work, if there is any, and waits for it to end.
  ~Connection() { abandon(); }

  Stage stage() const { return stage_; }
  /// Known from Stage::body on.
  bool solves() const { return route_->solves; }
  std::size_t request_bytes() const { return request_.capacity(); }
  std::size_t response_bytes() const { return response_.size(); }
  /// Whether the client has taken none of its response for a while.
  bool is_stalled() const;

  /// What to wait for before the next advance().
  pollfd awaited() const;
  /// Moves whatever bytes can be moved, and acts on work that is done or time that is up.
  void advance(bool socket_is_ready);

  /// Gives a queued request a thread, which calls `on_done` last. It stays queued if the system has
  /// no thread to give.
  void start(const std::function<void()>& on_done);
  /// Asks the work to stop. Its refusal is still sent.
  void abandon() { abandoned_ = true; }
  /// Answers a request that is not yet being worked on with Status::unavailable.
  void turn_away();
  /// Ends any stage but `working` without another word.
  void drop();

 private:
  using Clock = std::chrono::steady_clock;

  void enter(Stage stage);
  void receive();
  void look_for_head(std::size_t searched);
  void screen_head();
  bool has_body();
  std::string work();
  void refuse(const Response& response);
  void begin_sending(std::string response);
  void send_more();
  void time_out();

  Descriptor socket_;
  const Service& service_;
  Stage stage_ = Stage::head;
  Clock::time_point deadline_;
  Clock::time_point last_sent_at_;

  std::string request_;
  std::size_t head_bytes_ = 0;
  std::optional<std::uint64_t> body_bytes_;
  ChunkedEnd chunked_end_;
  const api::Route* route_ = nullptr;
  bool client_has_ended_ = false;

  std::string response_;
  std::size_t sent_ = 0;

  std::atomic<bool> abandoned_ = false;
  std::atomic<bool> work_is_done_ = false;
  /// Last, so that the thread has ended before anything that it uses is destroyed.
  std::future<std::string> work_;
};

}  // namespace catmouse::server
