// Any body, sent to any route, gets JSON and a status that is not an internal error.

#include <nlohmann/json.hpp>

#include "server/routes.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catmouse;
  const std::string_view body = fuzz::text_of(data, size);
  const Limits limits{.seconds = 0.05, .memory_bytes = 32 << 20, .nodes = 2000, .threads = 1};
  for (const server::Route& route : server::routes()) {
    const server::Response response = server::answer(route, body, limits);
    fuzz::require(response.status != server::Status::internal_error, "no internal error");
    const std::string_view first_line =
        std::string_view(response.body).substr(0, response.body.find('\n'));
    fuzz::require(nlohmann::json::accept(response.body) || nlohmann::json::accept(first_line),
                  "the answer is JSON, or lines of it");
  }
  return 0;
}
