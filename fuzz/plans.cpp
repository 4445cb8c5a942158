// Any bytes give a plan that can be graded, or an InputError.

#include "formats/plans/plan_reader.hpp"
#include "hunt/check.hpp"
#include "support.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace catmouse;
  hunt::Game game{
      .size = {12, 12}, .cats = {{6, 2}}, .mice = {{1, 7}}, .cheeses = {{1, 9}, {6, 9}, {10, 6}}};
  if (size % 2 == 1) game.cats.push_back({7, 7});
  formats::WrittenPlan plan;
  try {
    plan = formats::read_plan(fuzz::trickle(fuzz::text_of(data, size)), "input", game.cats.size());
  } catch (const InputError& error) {
    fuzz::require_readable(error);
    return 0;
  }
  for (const hunt::Plan& moves : {plan.moves, hunt::transposed(plan.moves)}) {
    const hunt::Grade grade = hunt::grade(game, moves);
    fuzz::require((grade.legal && grade.wins) != grade.problem.has_value(),
                  "a plan wins, or its problem is named");
  }
  return 0;
}
