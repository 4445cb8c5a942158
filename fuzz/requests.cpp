// Any body, sent to any route, gets JSON and a status that is not an internal error.

#include <nlohmann/json.hpp>

#include "api/routes.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catmouse;
  const std::string_view body = fuzz::text_of(data, size);
  const Limits limits{.seconds = 0.05, .memory_bytes = 32 << 20, .nodes = 2000, .threads = 1};
  for (const api::Route& route : api::routes()) {
    const api::Answer answer = api::answer(route.path, body, limits);
    fuzz::require(answer.status != api::Status::internal_error, "no internal error");
    const std::string_view first_line =
        std::string_view(answer.json).substr(0, answer.json.find('\n'));
    fuzz::require(nlohmann::json::accept(answer.json) || nlohmann::json::accept(first_line),
                  "the answer is JSON, or lines of it");
  }
  return 0;
}
