// What worker.js calls. Bytes cross in the module's memory, and last until the next call.

#include <emscripten/emscripten.h>

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "api/routes.hpp"

namespace {

std::string request;
catmouse::api::Answer last_answer;

}  // namespace

extern "C" {

/// Where to put a route's path, with the body straight after it.
EMSCRIPTEN_KEEPALIVE char* room_for_request(std::size_t bytes) {
  request.resize(bytes);
  return request.data();
}

/// Gives the status.
EMSCRIPTEN_KEEPALIVE int answer_request(std::size_t path_bytes, double seconds,
                                        double memory_bytes) {
  const std::string_view bytes = request;
  last_answer = catmouse::api::answer(
      bytes.substr(0, path_bytes), bytes.substr(path_bytes),
      {.seconds = seconds, .memory_bytes = static_cast<std::uint64_t>(memory_bytes), .threads = 1});
  return static_cast<int>(last_answer.status);
}

EMSCRIPTEN_KEEPALIVE const char* answer_start() { return last_answer.json.data(); }
EMSCRIPTEN_KEEPALIVE std::size_t answer_length() { return last_answer.json.size(); }
}
