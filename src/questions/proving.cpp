#include "questions/proving.hpp"

#include <fmt/format.h>

#include <chrono>

#include "proofs/writer.hpp"

namespace catmouse::questions {

std::optional<GaveUp> stream_proof(const Asking& asking, std::span<const int> start) {
  Limits rest = asking.limits;
  const std::chrono::duration<double> spent = std::chrono::steady_clock::now() - asking.asked_at;
  rest.seconds_spent += spent.count();
  Budget budget(rest);
  try {
    if (const auto* game = std::get_if<duel::Game>(&asking.subject)) {
      proofs::write_proof(*game, asking.stream, budget);
    } else {
      proofs::write_proof(std::get<formats::NamedPursuit>(asking.subject), asking.stream, budget,
                          start);
    }
  } catch (const GaveUp& cause) {
    return GaveUp(cause.resource(), fmt::format("there is no proof, as {}", cause.what()),
                  cause.bytes_wanted());
  }
  return std::nullopt;
}

}  // namespace catmouse::questions
