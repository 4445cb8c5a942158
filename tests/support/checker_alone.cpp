// A program of only the checker and the rules. It checks that a mouse beside the food wins.

#include <cstdlib>

#include "proofs/check/check.hpp"

int main() try {
  using namespace catmouse;
  const pursuit::Game game{{.board = Graph({{1}, {0}, {}}), .food = {1}}, {0, {2}}};
  const Limits limits;
  Budget budget(limits);
  proofs::Proof proof(proofs::ForcedClaim{{{Side::mouse, 1}}}, 1, budget);
  proof.mouse.add(game.start, std::vector{1});
  proof.cats.add({0, {2}, Side::cat}, std::vector{2});
  return find_problem(*turns::rules_of(game), {}, proof, budget) ? EXIT_FAILURE : EXIT_SUCCESS;
} catch (const std::exception&) {
  return EXIT_FAILURE;
}
