#include "server/connection.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace catmouse::server {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t max_head_bytes = 64 << 10;
/// For the whole of a request to arrive, and again for a response to be taken.
constexpr auto transfer_time = 10s;

bool should_retry() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

Connection::Connection(int socket, const std::function<bool()>& stopping)
    : socket_(socket),
      stopping_(stopping),
      deadline_(Clock::now() + transfer_time),
      allowance_(max_head_bytes) {}

Connection::~Connection() {
  // Closing on unread bytes resets the connection, and the client would lose its refusal.
  shutdown(socket_, SHUT_WR);
  deadline_ = Clock::now() + 1s;
  while (receive() > 0) {
  }
  close(socket_);
}

ssize_t Connection::read(std::span<char> into) {
  if (allowance_ == 0) return -1;
  if (unread_.empty()) {
    if (const ssize_t received = receive(); received <= 0) return received;
  }
  const std::size_t count = std::min({into.size(), unread_.size(), allowance_});
  std::copy_n(unread_.begin(), count, into.begin());
  unread_ = unread_.subspan(count);
  allowance_ -= count;
  return static_cast<ssize_t>(count);
}

bool Connection::write(std::span<const char> bytes) {
  deadline_ = Clock::now() + transfer_time;
  while (!bytes.empty()) {
    const ssize_t sent = send(socket_, bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
    if (sent >= 0) {
      bytes = bytes.subspan(sent);
    } else if (!should_retry() || !wait_for(POLLOUT)) {
      return false;
    }
  }
  return true;
}

bool Connection::abandoned() {
  const Clock::time_point now = Clock::now();
  if (now >= next_look_.load()) {
    next_look_ = now + 2ms;
    std::array<char, 4096> surplus;
    const ssize_t received = recv(socket_, surplus.data(), surplus.size(), MSG_DONTWAIT);
    if (received == 0 || (received < 0 && !should_retry())) left_ = true;
  }
  return left_ || stopping_();
}

bool Connection::wait_for(short event) const {
  constexpr int slice_milliseconds = 50;
  while (Clock::now() < deadline_ && !stopping_()) {
    pollfd watched{.fd = socket_, .events = event};
    if (poll(&watched, 1, slice_milliseconds) > 0) return true;
  }
  return false;
}

ssize_t Connection::receive() {
  while (wait_for(POLLIN)) {
    const ssize_t received = recv(socket_, buffer_.data(), buffer_.size(), MSG_DONTWAIT);
    if (received > 0) unread_ = std::span(buffer_).first(received);
    if (received >= 0 || !should_retry()) return received;
  }
  return -1;
}

}  // namespace catmouse::server
