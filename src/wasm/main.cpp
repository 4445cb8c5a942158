// What worker.js calls. Bytes cross in the module's memory, and last until the next call.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

#include "api/routes.hpp"

namespace {

std::string request;
catmouse::api::Answer last_answer;

}  // namespace

// Emscripten exports whatever is marked as used.
extern "C" {

/// Where to put a route's path, with the body straight after it.
[[gnu::used]] char* room_for_request(std::size_t bytes) {
  request.resize(bytes);
  return request.data();
}

/// Gives the status.
[[gnu::used]] int answer_request(std::size_t path_bytes, double seconds, double memory_bytes) {
  const std::string_view bytes = request;
  last_answer = catmouse::api::answer(
      bytes.substr(0, path_bytes), bytes.substr(path_bytes),
      {.seconds = seconds, .memory_bytes = static_cast<std::uint64_t>(memory_bytes), .threads = 1});
  return static_cast<int>(last_answer.status);
}

[[gnu::used]] const char* answer_start() { return last_answer.json.data(); }
[[gnu::used]] std::size_t answer_length() { return last_answer.json.size(); }
}
