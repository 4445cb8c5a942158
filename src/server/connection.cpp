#include "server/connection.hpp"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <new>
#include <string_view>
#include <system_error>
#include <utility>

namespace catmouse::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_head_bytes = 64 << 10;
/// For the whole of a request to arrive, and again for a response to be taken.
constexpr auto transfer_time = 10s;
/// Long enough for superseded work to notice and stop, and too short for a queue to build up.
constexpr auto queue_time = 1s;
constexpr auto stall_time = 500ms;

constexpr int send_flags = MSG_DONTWAIT | MSG_NOSIGNAL;

bool should_retry() { return errno == EAGAIN || errno == EINTR; }

/// Frees the memory too, which clear() keeps.
void discard(std::string& bytes) { std::string().swap(bytes); }

}  // namespace

Connection::Connection(Descriptor socket, const Service& service)
    : socket_(std::move(socket)), service_(service), deadline_(Clock::now() + transfer_time) {}

bool Connection::is_stalled() const {
  return stage_ == Stage::sending && Clock::now() > last_sent_at_ + stall_time;
}

pollfd Connection::awaited() const {
  if (stage_ == Stage::sending) return {.fd = socket_.number(), .events = POLLOUT};
  return {.fd = client_has_ended_ ? -1 : socket_.number(), .events = POLLIN};
}

void Connection::advance(bool socket_is_ready) {
  try {
    if (socket_is_ready) stage_ == Stage::sending ? send_more() : receive();
    if (stage_ == Stage::working) {
      if (work_is_done_) begin_sending(work_.get());
    } else if (Clock::now() >= deadline_ || (client_has_ended_ && stage_ < Stage::queued)) {
      time_out();
    }
  } catch (const std::bad_alloc&) {
    drop();
  }
}

void Connection::start(const std::function<void()>& on_done) {
  try {
    work_ = std::async(std::launch::async, [this, on_done] {
      std::string response = work();
      work_is_done_ = true;
      on_done();
      return response;
    });
    stage_ = Stage::working;
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch)
    // Work that ends will leave room for a thread, or else the queue's time runs out.
  }
}

void Connection::turn_away() {
  if (stage_ == Stage::head) return drop();
  refuse(refusal(Status::unavailable, "the server is busy with other boards; try again shortly"));
}

void Connection::drop() {
  stage_ = Stage::finished;
  discard(request_);
  discard(response_);
}

void Connection::enter(Stage stage) {
  stage_ = stage;
  deadline_ = Clock::now() + (stage == Stage::queued ? queue_time : transfer_time);
}

void Connection::receive() {
  std::array<char, 64 << 10> buffer;  // NOLINT(cppcoreguidelines-pro-type-member-init)
  const ssize_t count = recv(socket_.number(), buffer.data(), buffer.size(), MSG_DONTWAIT);
  if (count < 0 && should_retry()) return;
  if (count <= 0) {
    client_has_ended_ = true;
    abandon();
    if (stage_ == Stage::draining) drop();
    return;
  }
  if (stage_ > Stage::body) return;
  const std::size_t searched = request_.size();
  request_.append(buffer.data(), count);
  if (stage_ == Stage::head) look_for_head(searched);
  if (stage_ != Stage::body) return;
  if (has_body()) return enter(Stage::queued);
  // Twice the body leaves room for the framing of a chunked one.
  if (request_.size() - head_bytes_ > 2 * service_.max_body_bytes()) refuse(service_.too_large());
}

void Connection::look_for_head(std::size_t searched) {
  constexpr std::string_view blank_line = "\n\r\n";
  const std::size_t at =
      request_.find(blank_line, searched - std::min(searched, blank_line.size()));
  const bool found = at != std::string::npos;
  if (!found && request_.size() < max_head_bytes) return;
  head_bytes_ = found ? std::min(at + blank_line.size(), max_head_bytes) : max_head_bytes;
  screen_head();
}

void Connection::screen_head() {
  RequestHead head;
  std::optional<std::string> response =
      respond_to_head(std::string_view(request_).substr(0, head_bytes_),
                      [&](const RequestHead& parsed) { return service_.screen(head = parsed); });
  if (response) return begin_sending(*std::move(response));
  route_ = api::find_route(head.path);
  body_bytes_ = head.body_bytes;
  if (body_bytes_) request_.reserve(head_bytes_ + *body_bytes_);
  stage_ = Stage::body;
  if (head.expects_continue) {
    constexpr std::string_view go_on = "HTTP/1.1 100 Continue\r\n\r\n";
    send(socket_.number(), go_on.data(), go_on.size(), send_flags);
  }
}

bool Connection::has_body() {
  const std::string_view body = std::string_view(request_).substr(head_bytes_);
  return body_bytes_ ? body.size() >= *body_bytes_ : chunked_end_.is_in(body);
}

std::string Connection::work() {
  try {
    return respond_to_post(request_, service_.max_body_bytes(), [this](const auto& body) {
      if (!body) return service_.too_large();
      return service_.post(*route_, *body, [this] { return abandoned_.load(); });
    });
  } catch (const std::bad_alloc&) {
    return {};
  }
}

void Connection::refuse(const Response& response) {
  begin_sending(
      respond_to_head(std::string_view(request_).substr(0, head_bytes_), [&](const RequestHead&) {
        return response;
      }).value_or(""));
}

void Connection::begin_sending(std::string response) {
  discard(request_);
  response_ = std::move(response);
  enter(Stage::sending);
  last_sent_at_ = Clock::now();
  send_more();
}

void Connection::send_more() {
  const ssize_t count =
      send(socket_.number(), response_.data() + sent_, response_.size() - sent_, send_flags);
  if (count < 0) return should_retry() ? void() : drop();
  sent_ += count;
  last_sent_at_ = Clock::now();
  if (sent_ < response_.size()) return;
  if (client_has_ended_ || response_.empty()) return drop();
  // Closing on unread bytes resets the connection, and the client would lose its refusal.
  shutdown(socket_.number(), SHUT_WR);
  discard(response_);
  enter(Stage::draining);
}

void Connection::time_out() {
  if (stage_ == Stage::head) {
    head_bytes_ = request_.size();
    screen_head();
  } else if (stage_ == Stage::body) {
    refuse(refusal(Status::bad_request, "the body is cut short, or came too slowly"));
  } else if (stage_ == Stage::queued) {
    turn_away();
  } else {
    drop();
  }
}

}  // namespace catmouse::server
