#include "server/service.hpp"

#include <algorithm>
#include <utility>

#include "core/machine.hpp"
#include "core/text.hpp"
#include "server/access.hpp"
#include "server/inflate.hpp"
#include "server/page.hpp"

namespace catmouse::server {
namespace {

constexpr double default_seconds = 30;
constexpr std::uint64_t largest_side_share = 128 << 20;
constexpr std::uint64_t largest_body = 4 << 20;

Response no_such_route() {
  std::string message = "there is no such route; POST to one of";
  for (const api::Route& route : api::routes()) {
    if (!route.path.starts_with("/api/workbench/")) message.append(" ").append(route.path);
  }
  return refusal(Status::not_found, message);
}

Response wrong_method(std::string_view allowed) {
  Response response = refusal(Status::wrong_method, "this route takes " + std::string(allowed));
  response.allow = allowed;
  return response;
}

}  // namespace

Service::Service(const Options& options)
    : host_(options.host),
      limits_(options.limits),
      solves_(options.solves),
      side_share_(std::min(memory_limit(limits_) / 12, largest_side_share)),
      solve_share_((memory_limit(limits_) - 3 * side_share_) / solves_),
      max_body_bytes_(std::min({largest_body, side_share_ / 3, solve_share_ / 3})) {
  limits_.seconds = limits_.seconds.value_or(default_seconds);
  limits_.on_progress = nullptr;
}

std::optional<Response> Service::screen(const RequestHead& head) const {
  if (!is_own_host(head.host, host_)) {
    return refusal(Status::forbidden, "the Host header does not name this server");
  }
  if (head.origin && !is_own_origin(*head.origin, head.host)) {
    return refusal(Status::forbidden, "requests from other sites are not accepted");
  }
  if (api::find_route(head.path) != nullptr) {
    if (head.method != "POST") return wrong_method("POST");
    if (head.has_query) {
      return refusal(Status::bad_request, "a route takes no query; put its settings in the body");
    }
    if (head.body_bytes > max_body_bytes_) return too_large();
    return std::nullopt;
  }
  auto file = page_response(head.path);
  if (!file) return no_such_route();
  if (head.method == "GET" || head.method == "HEAD") return file;
  return wrong_method("GET, HEAD");
}

Response Service::post(const RequestHead& head, std::string_view body,
                       std::function<bool()> abandoned) const try {
  const api::Route& route = *api::find_route(head.path);
  const auto plain = head.is_compressed ? inflated(body, max_body_bytes_) : std::nullopt;
  if (head.is_compressed && !plain) return too_large();
  if (plain) body = *plain;
  Limits limits = limits_;
  limits.memory_bytes = (route.solves ? solve_share_ : side_share_) - body.size();
  limits.cancelled = std::move(abandoned);
  api::Answer answer = api::answer(route.path, body, limits);
  return {static_cast<Status>(answer.status), std::move(answer.json)};
} catch (const Refused& refused) {
  return refusal(refused.status, refused.what());
}

Response Service::too_large() const {
  return refusal(Status::too_large,
                 "a request may hold at most " + byte_size(max_body_bytes_) +
                     (max_body_bytes_ < largest_body ? " under this server's memory limit" : ""));
}

}  // namespace catmouse::server
