#include "render/hunt_trace.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "core/text.hpp"
#include "hunt/textbook.hpp"

namespace catmouse::render {
namespace {

std::string trace_column(std::string_view entry, int width) {
  return fmt::format("  {:>{}}", entry, width);
}

std::string piece_headings(std::string_view piece, std::size_t count, int width) {
  if (count == 1) return trace_column(piece, width);
  std::string text;
  for (std::size_t number = 1; number <= count; ++number) {
    text += trace_column(fmt::format("{} {}", piece, number), width);
  }
  return text;
}

/// "1,7", "1,7>6,9" with a target, or "-" once it is caught.
std::string mouse_entry(const hunt::World& world, std::size_t mouse) {
  if (!world.mice[mouse]) return "-";
  const bool has_target = !world.targets.empty() && world.targets[mouse];
  return to_text(*world.mice[mouse]) + (has_target ? '>' + to_text(*world.targets[mouse]) : "");
}

}  // namespace

TraceTable::TraceTable(const hunt::Game& game, const hunt::Search& search)
    : weighs_cheese_(hunt::weighs_cheese(hunt::start_of(game))),
      cost_width_(weighs_cheese_ ? 8 : 3),
      cell_width_(std::max(6, static_cast<int>(to_text(game.size).size()))),
      mouse_width_(game.readings.mouse_target == hunt::MouseTarget::keep
                       ? 2 * cell_width_ + 1
                       : std::max(8, cell_width_)) {
  heading_ = fmt::format("The nodes that {} expands, in order. Costs are {}.\n  Node", search.name,
                         weighs_cheese_ ? "(cheese eaten, moves)" : "in moves");
  heading_ += trace_column("g", cost_width_);
  if (search.algorithm == hunt::Algorithm::a_star) {
    heading_ += trace_column("h", cost_width_) + trace_column("f", cost_width_);
  }
  heading_ += piece_headings("Cat", game.cats.size(), cell_width_);
  heading_ += piece_headings("Mouse", game.mice.size(), mouse_width_) + "  Cheeses left\n";
}

std::string TraceTable::line(std::uint64_t number, const hunt::Expansion& expansion) const {
  const hunt::Cost g{expansion.cheese_eaten, expansion.move};
  std::string text = fmt::format("{:>6}{}", number, cost_column(g));
  if (const auto& h = expansion.estimate) text += cost_column(*h) + cost_column(g + *h);
  const hunt::World& world = expansion.state->world;
  for (const Cell cat : expansion.cells) text += trace_column(to_text(cat), cell_width_);
  for (std::size_t mouse = 0; mouse < world.mice.size(); ++mouse) {
    text += trace_column(mouse_entry(world, mouse), mouse_width_);
  }
  return fmt::format("{}  {:>12}\n", text, world.cheeses.size());
}

std::string TraceTable::cost_column(hunt::Cost cost) const {
  return trace_column(weighs_cheese_ ? fmt::format("({}, {})", cost.cheese_eaten, cost.moves)
                                     : std::to_string(cost.moves),
                      cost_width_);
}

}  // namespace catmouse::render
