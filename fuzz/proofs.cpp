// Any bytes give a verdict or an InputError, and a solver agrees with each claim that is let pass.

#include <variant>

#include "proofs/reader.hpp"
#include "support.hpp"
#include "turns/values.hpp"

namespace catmouse::fuzz {
namespace {

bool is_true(const proofs::ForcedClaim& claim, const duel::Game& game, const Limits& limits) {
  return turns::to_shared(duel::analyse(game, limits).forced) == claim.forced;
}

bool is_true(const proofs::ForcedClaim& claim, const pursuit::Game& game, const Limits& limits) {
  return pursuit::solve(game, limits).forced == claim.forced;
}

bool is_true(const proofs::NumberClaim& claim, const pursuit::Game& game, const Limits& limits) {
  return pursuit::number(game.arena, limits) == claim.number;
}

bool is_true(const proofs::NumberClaim& /*claim*/, const duel::Game& /*game*/,
             const Limits& /*limits*/) {
  return false;
}

}  // namespace
}  // namespace catmouse::fuzz

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catmouse;
  const Limits limits{.seconds = 2, .memory_bytes = 1 << 25, .threads = 1};
  try {
    const proofs::Verdict verdict =
        proofs::verify(formats::bytes_of(fuzz::text_of(data, size)), "input", limits);
    const auto is_true = [&](const auto& claim, const auto& game) {
      return fuzz::is_true(claim, game, limits);
    };
    fuzz::require(!verdict.valid() || std::visit(is_true, verdict.claim, verdict.game),
                  "a valid proof has a true claim");
    fuzz::require(!describe(verdict).empty(), "a verdict can be told");
  } catch (const InputError& error) {
    fuzz::require_readable(error);
  } catch (const GaveUp&) {
    return 0;
  }
  return 0;
}
