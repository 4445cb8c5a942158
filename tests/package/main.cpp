#include <catmouse/catmouse.hpp>
#include <iostream>

int main() try {
  using namespace catmouse;

  const duel::Game pasted = read_duels(R"(["####F","#C...","M...."], 1, 2)").front();
  const duel::Solution solution = duel::solve(pasted);
  if (solution.winner == Side::mouse) std::cout << "duel: " << solution.line.size() << " turns\n";

  const hunt::Game standard{
      .size = {12, 12}, .cats = {{6, 2}}, .mice = {{1, 7}}, .cheeses = {{1, 9}, {6, 9}, {10, 6}}};
  const hunt::Solution plan = hunt::solve(standard, {.search = "astar"}, {.seconds = 10});
  if (plan.chase) std::cout << "hunt: " << plan.chase->cost.moves << " moves\n";

  const pursuit::Arena petersen = read_games<pursuit::Arena>("IheA@GUAo").front();
  std::cout << "pursuit: " << pursuit::number(petersen) << " cats\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
