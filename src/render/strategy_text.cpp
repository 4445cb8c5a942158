#include "render/strategy_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <vector>

#include "core/printable.hpp"
#include "core/text.hpp"
#include "render/turns_text.hpp"

namespace catmouse::render {
namespace {

using turns::Match;
using turns::Step;
using turns::StepFacts;
using turns::StrategyTree;

/// "the cat goes" or "the cats go"
std::string side_does(const Match& match, Side side, std::string_view one,
                      std::string_view several) {
  const bool is_one = pieces_of(match.position(), side).size() == 1;
  return fmt::format("the {} {}", side_name(match, side), is_one ? one : several);
}

/// "2 moves from the food, the cat at least 4", which starts with the winner's distance.
std::string tell_food(const Match& match, Side side, const Step& step, const StepFacts& facts) {
  const auto own = side == Side::mouse ? facts.mouse_to_food : facts.cats_to_food;
  const auto other = side == Side::mouse ? facts.cats_to_food : facts.mouse_to_food;
  std::string text = counted(own.value(), "move") + " from the food";
  if (!other) return text;
  return fmt::format("{}, the {} {}{}", text, side_name(match, opponent(side)),
                     step.replies.size() > 1 ? "at least " : "", *other);
}

std::string tell_mouse_step(const Match& match, const Step& step, const StepFacts& facts) {
  if (facts.mouse_to_food) {
    const std::string food = tell_food(match, Side::mouse, step, facts);
    if (!facts.is_detour) return fmt::format("It is {}.", food);
    const std::string_view does = step.answer == step.from ? "waits" : "goes round";
    if (!facts.way_is_guarded) return fmt::format("It {}, {}.", does, food);
    return fmt::format("Every nearer place is guarded, so it {}, {}.", does, food);
  }
  if (!facts.cats_to_mouse) return "No cat can catch it on the next turn.";
  return fmt::format("It is {}{} from the {}.", step.replies.size() > 1 ? "at least " : "",
                     counted(*facts.cats_to_mouse, "move"), side_name(match, Side::cat));
}

std::string tell_cat_step(const Match& match, const Step& step, const StepFacts& facts) {
  if (facts.safe_moves == 0) return "That leaves the mouse no safe move.";
  // The mouse moves next, so it wins a tied race.
  if (facts.cats_to_food && (!facts.mouse_to_food || facts.cats_to_food < facts.mouse_to_food)) {
    return fmt::format("{} is {}.", step.answer.size() > 1 ? "One" : "It",
                       tell_food(match, Side::cat, step, facts));
  }
  if (facts.way_is_guarded) return "That guards every move toward the food.";
  return fmt::format("That leaves the mouse {}{}.", step.replies.size() > 1 ? "at most " : "",
                     counted(facts.safe_moves, "safe move"));
}

/// "2,3", or for several pieces "(2,3 4,4)" or "(great hall, yard)"
std::string spell_places(const turns::Setup& setup, const turns::Places& places) {
  std::vector<std::string> names;
  for (const int place : places) names.push_back(printable(setup.name_of(place)));
  if (names.size() == 1) return names.front();
  const bool has_spaces = std::ranges::any_of(
      names, [](const auto& name) { return name.find(' ') != std::string::npos; });
  return fmt::format("({})", fmt::join(names, has_spaces ? ", " : " "));
}

std::string tell_replies(const Match& match, const StrategyTree& tree, const Step& step,
                         bool is_first, bool is_last) {
  const std::size_t most_named = step.replies.size() <= 10 ? 10 : 8;
  const std::string goes = side_does(match, opponent(tree.side), "goes", "go");
  if (step.turn == tree.first_turn) return "";
  if (is_last && step.replies.size() > 2) {
    return is_first ? fmt::format("wherever {}, ", goes) : "otherwise ";
  }
  const auto start = pieces_of(match.position(), opponent(tree.side));
  const auto& before = step.parent ? tree.steps[*step.parent].replies
                                   : std::vector<turns::Places>{{start.begin(), start.end()}};
  if (step.replies.size() == 1 && step.replies == before) {
    return fmt::format("if {}, ", side_does(match, opponent(tree.side), "stays", "stay"));
  }
  std::vector<std::string> names;
  for (const auto& reply :
       std::span(step.replies).first(std::min(most_named, step.replies.size()))) {
    names.push_back(spell_places(match.setup(), reply));
  }
  if (step.replies.size() > most_named) {
    names.push_back(grouped(step.replies.size() - most_named) + " more");
  }
  // A cell has a comma of its own.
  return fmt::format("if {} to {}, ", goes, fmt::join(names, " or "));
}

std::string tell_answer(const Match& match, const StrategyTree& tree, const Step& step) {
  return fmt::format("{} {}",
                     step.answer == step.from ? side_does(match, tree.side, "stays on", "stay on")
                                              : side_does(match, tree.side, "goes to", "go to"),
                     spell_places(match.setup(), step.answer));
}

std::string refer_back(const Step& step) {
  std::vector<std::string> numbers;
  numbers.reserve(step.shown_in.size());
  for (const std::size_t index : step.shown_in) numbers.push_back(std::to_string(index + 1));
  return fmt::format(": see step{} {}.", numbers.size() > 1 ? "s" : "", listed(numbers));
}

std::string tell_response(const Match& match, const StrategyTree& tree, const Step& step,
                          const std::string& sentence) {
  if (step.answer.empty()) return "it is caught at once.";
  const std::string answer = tell_answer(match, tree, step);
  if (!step.shown_in.empty()) return answer + refer_back(step);
  return fmt::format("{}. {}", answer, sentence);
}

/// Breaks the words at spaces, with `first` before the first line and `rest` before each other.
std::string wrap_under(std::string first, const std::string& rest, std::string_view words,
                       std::size_t width) {
  std::string text = std::move(first);
  while (words.size() > width) {
    const std::size_t gap = words.rfind(' ', width);
    if (gap == std::string_view::npos) break;
    text += fmt::format("{}\n{}", words.substr(0, gap), rest);
    words.remove_prefix(gap + 1);
  }
  return fmt::format("{}{}\n", text, words);
}

/// Whether each step is the last below its parent.
std::vector<bool> last_steps(const StrategyTree& tree) {
  std::vector<bool> is_last(tree.steps.size());
  std::vector<bool> has_later(tree.steps.size() + 1);
  for (std::size_t index = tree.steps.size(); index-- > 0;) {
    const std::size_t parent = tree.steps[index].parent.value_or(tree.steps.size());
    is_last[index] = !has_later[parent];
    has_later[parent] = true;
  }
  return is_last;
}

/// Whether there is more than one answer below each step, and lastly at the top.
std::vector<bool> forks_of(const StrategyTree& tree) {
  std::vector<bool> has_answer(tree.steps.size() + 1);
  std::vector<bool> forks(has_answer.size());
  for (const Step& step : tree.steps) {
    if (step.answer.empty()) continue;
    const std::size_t parent = step.parent.value_or(tree.steps.size());
    forks[parent] = has_answer[parent];
    has_answer[parent] = true;
  }
  return forks;
}

/// Only a fork is indented, so a long forced line keeps its width.
std::string list_steps(const Match& match, const StrategyTree& tree,
                       std::span<const std::string> sentences, const Terminal& terminal) {
  constexpr int narrowest = 40;
  constexpr std::size_t widest_margin = 120;
  const std::vector<bool> is_last = last_steps(tree);
  const std::vector<bool> forks = forks_of(tree);
  std::vector<std::string> margins;
  std::string text;
  for (std::size_t index = 0; index < tree.steps.size(); ++index) {
    const Step& step = tree.steps[index];
    const bool is_first = index == (step.parent ? *step.parent + 1 : 0);
    const bool branches = forks[step.parent.value_or(tree.steps.size())];
    std::string above = step.parent ? margins[*step.parent] : "";
    above.resize(std::min(above.size(), widest_margin));
    margins.push_back(above + (!branches ? "" : is_last[index] ? "   " : "|  "));
    std::string words = tell_replies(match, tree, step, is_first, is_last[index]) +
                        tell_response(match, tree, step, sentences[index]);
    if (step.sequel == Step::Sequel::turn_limit || step.sequel == Step::Sequel::cut) {
      words += ' ' + describe_prospect(match, tree, step);
    }
    const std::string number = fmt::format("{:>3}. ", index + 1);
    const std::string rest = std::string(number.size(), ' ') + margins.back();
    text += wrap_under(number + above + (branches ? "+- " : ""), rest, capitalised(words),
                       std::max(narrowest, terminal.columns - static_cast<int>(rest.size())));
  }
  return text;
}

}  // namespace

std::string describe_step(const Match& match, const StrategyTree& tree, const Step& step,
                          const StepFacts& facts) {
  if (step.answer.empty()) return "The mouse is caught at once.";
  if (step.sequel != Step::Sequel::ending) {
    return tree.side == Side::mouse ? tell_mouse_step(match, step, facts)
                                    : tell_cat_step(match, step, facts);
  }
  return fmt::format("That {} on turn {}.",
                     facts.takes_food ? "takes the food" : "catches the mouse", step.turn);
}

std::string describe_branch(const Match& match, const StrategyTree& tree, const Step& step,
                            const std::string& sentence) {
  // With no list around it, "otherwise" says little, so it is kept for replies too many to name.
  constexpr std::size_t most_places_named = 6;
  const bool is_only = tree.steps.size() == 1;
  const bool are_many = step.replies.size() * step.replies.front().size() > most_places_named;
  const bool takes_rest = is_only || (are_many && &step == &tree.steps.back());
  return capitalised(tell_replies(match, tree, step, is_only, takes_rest) +
                     tell_response(match, tree, step, sentence));
}

std::string describe_prospect(const Match& match, const StrategyTree& tree, const Step& step) {
  if (step.sequel == Step::Sequel::turn_limit) return "The mouse runs out of turns.";
  if (!step.outcome) return "It stays a standoff.";
  const auto [by, turn] = *step.outcome;
  if (by != tree.side) return fmt::format("The mouse cannot win before turn {}.", turn);
  if (turn > match.setup().turn_limit.value_or(turn)) return "The mouse can never win.";
  return fmt::format("{} by turn {}.", capitalised(side_does(match, by, "wins", "win")), turn);
}

std::string describe(const Match& match, const StrategyTree& tree,
                     std::span<const std::string> sentences, const Terminal& terminal) {
  std::string text =
      draw_line(match.setup(), {}, terminal).value_or(tell_places(match.setup(), match.position()));
  if (tree.steps.empty()) return text;
  text += '\n' + list_steps(match, tree, sentences, terminal);
  if (tree.is_complete()) return text;
  return text + fmt::format("\nThis stops at move {} of the {}; --depth {} shows more.\n",
                            tree.depth, side_name(match, tree.side), tree.depth + 1);
}

}  // namespace catmouse::render
