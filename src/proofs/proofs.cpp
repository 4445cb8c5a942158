#include "catmouse/proofs.hpp"

#include <istream>
#include <ostream>

#include "proofs/reader.hpp"
#include "proofs/writer.hpp"

namespace catmouse::proofs {
namespace {

void write_to(std::ostream& out, const auto& game, const Limits& limits) {
  Budget budget(limits);
  write_proof(
      game, [&](std::string_view text) { out << text; }, budget);
}

}  // namespace

void prove(const duel::Game& game, std::ostream& out, const Limits& limits) {
  write_to(out, game, limits);
}

void prove(const pursuit::Game& game, std::ostream& out, const Limits& limits) {
  pursuit::require_valid(game);
  write_to(out, formats::NamedPursuit{game}, limits);
}

void prove_number(const pursuit::Arena& arena, std::ostream& out, const Limits& limits) {
  formats::NamedPursuit bare{{arena}};
  bare.game.arena.food.clear();
  write_to(out, bare, limits);
}

Verdict verify(std::istream& in, const Limits& limits) {
  const auto read = [&](std::span<char> buffer) {
    in.read(buffer.data(), std::ssize(buffer));
    if (in.fail() && !in.eof()) throw InputError("the proof cannot be read");
    return static_cast<std::size_t>(in.gcount());
  };
  return verify(read, "", limits);
}

}  // namespace catmouse::proofs
