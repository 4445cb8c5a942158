#include "server/service.hpp"

#include <chrono>
#include <utility>

#include "core/machine.hpp"
#include "server/access.hpp"
#include "server/page.hpp"
#include "server/routes.hpp"

namespace catmouse::server {
namespace {

constexpr double default_seconds = 30;

Response no_such_route() {
  return refusal(Status::not_found,
                 "there is no such route; POST to /api/duel/solve, /api/duel/analyse or "
                 "/api/hunt/solve");
}

Response wrong_method(std::string_view allowed) {
  Response response = refusal(Status::wrong_method, "this route takes " + std::string(allowed));
  response.allow = allowed;
  return response;
}

}  // namespace

/// One of the slots, held for as long as this object lives, if one came free in time.
class Service::Slot {
 public:
  explicit Slot(Service& service) : service_(service) {
    // Long enough for superseded work to notice and stop, and too short for a queue to build up.
    constexpr std::chrono::seconds patience{1};
    std::unique_lock lock(service.mutex_);
    held_ = service.slot_freed_.wait_for(lock, patience, [&] { return service.free_slots_ > 0; });
    if (held_) --service.free_slots_;
  }
  Slot(const Slot&) = delete;
  Slot& operator=(const Slot&) = delete;
  ~Slot() {
    if (!held_) return;
    const std::lock_guard lock(service_.mutex_);
    ++service_.free_slots_;
    service_.slot_freed_.notify_one();
  }

  bool held() const { return held_; }

 private:
  Service& service_;
  bool held_ = false;
};

Service::Service(const Options& options)
    : host_(options.host), limits_(options.limits), free_slots_(options.solves) {
  limits_.seconds = limits_.seconds.value_or(default_seconds);
  limits_.memory_bytes = memory_limit(limits_) / options.solves;
  limits_.on_progress = nullptr;
}

std::optional<Response> Service::screen(const RequestHead& head) const {
  if (!is_own_host(head.host, host_)) {
    return refusal(Status::forbidden, "the Host header does not name this server");
  }
  if (head.origin && !is_own_origin(*head.origin, head.host)) {
    return refusal(Status::forbidden, "requests from other sites are not accepted");
  }
  if (find_route(head.path) != nullptr) {
    if (head.method == "POST") return std::nullopt;
    return wrong_method("POST");
  }
  auto file = page_response(head.path);
  if (!file) return no_such_route();
  if (head.method == "GET" || head.method == "HEAD") return file;
  return wrong_method("GET, HEAD");
}

Response Service::post(std::string_view path, std::string_view body,
                       std::function<bool()> abandoned) {
  const Route* route = find_route(path);
  if (route == nullptr) return no_such_route();
  Limits limits = limits_;
  limits.cancelled = std::move(abandoned);
  if (!route->solves) return answer(*route, body, limits);
  const Slot slot(*this);
  if (slot.held()) return answer(*route, body, limits);
  return refusal(Status::unavailable, "the server is busy with other boards; try again shortly");
}

}  // namespace catmouse::server
