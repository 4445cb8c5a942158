#include "hunt/world_graph.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "core/budget_map.hpp"

namespace catmouse::hunt {
namespace {

/// A list of cells as a key: cells have no padding, so equal lists have equal bytes.
std::string_view bytes_of(std::span<const Cell> cells) {
  return {reinterpret_cast<const char*>(cells.data()), cells.size_bytes()};
}

/// Keeps lists of cells at addresses that never change.
class CellStore {
 public:
  explicit CellStore(Budget& budget) : budget_(budget) {}

  std::span<const Cell> keep(std::span<const Cell> cells) {
    if (blocks_.empty() || blocks_.back().size() + cells.size() > blocks_.back().capacity()) {
      const std::size_t block_size = std::size_t{256} << std::min<std::size_t>(blocks_.size(), 8);
      blocks_.emplace_back(budget_).reserve(std::max(block_size, cells.size()));
    }
    BudgetVector<Cell>& block = blocks_.back();
    block.insert(block.end(), cells.begin(), cells.end());
    return std::span(block).last(cells.size());
  }

 private:
  Budget& budget_;
  std::vector<BudgetVector<Cell>> blocks_;
};

search::Status status_of(const World& world) {
  const std::optional<Side> winner = ending(world);
  if (!winner) return search::Status::open;
  return winner == Side::cat ? search::Status::goal : search::Status::dead_end;
}

Cell or_nowhere(const std::optional<Cell>& cell) { return cell.value_or(WorldGraph::nowhere); }

std::optional<Cell> unless_nowhere(Cell cell) {
  return cell == WorldGraph::nowhere ? std::nullopt : std::optional(cell);
}

}  // namespace

struct WorldGraph::Storage {
  Storage(const State& start, Budget& budget)
      : cells(budget),
        cheese_sets(budget),
        cheese_set_ids(budget),
        world_ids(budget),
        captures(budget),
        moving(start.world),
        shown(start) {}

  CellStore cells;
  BudgetVector<std::span<const Cell>> cheese_sets;
  BudgetMap<std::string_view, CheeseSetId> cheese_set_ids;
  BudgetMap<std::pair<std::string_view, CheeseSetId>, WorldId> world_ids;
  BudgetMap<std::pair<WorldId, ChanceSet>, Transition> captures;
  // Kept for their memory: what work_out() moves and is told, and the state that state_of() gives.
  World moving;
  std::vector<MouseMove> moves;
  State shown;
};

WorldGraph::WorldGraph(const State& start, Budget& budget)
    : budget_(budget),
      mouse_count_(start.world.mice.size()),
      cheese_count_(start.world.cheeses.size()),
      entries_(budget),
      storage_(std::make_unique<Storage>(start, budget)) {
  id_of(start.world, id_of(start.world.cheeses));
}

WorldGraph::~WorldGraph() = default;

const State& WorldGraph::state_of(WorldId world, std::span<const Cell> cats) {
  State& state = storage_->shown;
  std::ranges::copy(cats, state.cats.begin());
  load(world, state.world);
  return state;
}

WorldId WorldGraph::after(WorldId world, std::span<const Cell> cats) {
  Transition transition = undisturbed(world);
  ChanceSet taken = 0;
  for (std::size_t chance = 0; chance < transition.chances.size(); ++chance) {
    if (std::ranges::find(cats, transition.chances[chance]) == cats.end()) continue;
    // A capture may save a cheese, and so turn the later mice on this very move.
    taken |= ChanceSet{1} << chance;
    Transition& known = storage_->captures.find_or_add({world, taken});
    if (known.chances.empty()) known = work_out(world, taken);
    transition = known;
  }
  return transition.next;
}

void WorldGraph::add_undisturbed(WorldId world) {
  const Transition transition = work_out(world, 0);
  entries_[static_cast<std::size_t>(world)].undisturbed = transition;
}

WorldGraph::Transition WorldGraph::work_out(WorldId world, ChanceSet taken) {
  budget_.check();
  const Rules& rules = storage_->shown.rules;
  World& next = storage_->moving;
  load(world, next);
  const std::size_t cheeses = next.cheeses.size();

  std::array<Cell, 2 * Game::max_mice> chances;
  chances.fill(nowhere);
  const auto offer = [&](std::size_t chance, Cell cell) {
    chances[chance] = cell;
    return (taken >> chance & 1U) != 0;
  };
  const std::size_t standing = rules.readings.capture == CaptureTime::either ? mouse_count_ : 0;
  for (std::size_t mouse = 0; mouse < standing; ++mouse) {
    if (offer(mouse, mice(world)[mouse])) remove_mouse(next, mouse);
  }
  move_mice(
      next, rules, [&](std::size_t mouse, Cell cell) { return offer(standing + mouse, cell); },
      storage_->moves);

  const bool ate = next.cheeses.size() != cheeses;
  return {.next = id_of(next, ate ? id_of(next.cheeses) : entry(world).cheeses),
          .chances = storage_->cells.keep(std::span(chances).first(standing + mouse_count_))};
}

/// The lists of `world` must have the start's numbers of mice and targets.
void WorldGraph::load(WorldId id, World& world) const {
  const Entry& stored = entry(id);
  const std::span<const Cell> cheeses =
      storage_->cheese_sets[static_cast<std::size_t>(stored.cheeses)];
  world.cheeses.assign(cheeses.begin(), cheeses.end());
  std::ranges::transform(mice(id), world.mice.begin(), unless_nowhere);
  std::ranges::transform(std::span(stored.mice + mouse_count_, world.targets.size()),
                         world.targets.begin(), unless_nowhere);
}

WorldId WorldGraph::id_of(const World& world, CheeseSetId cheeses) {
  std::array<Cell, 2 * Game::max_mice> cells;
  std::ranges::transform(world.mice, cells.begin(), or_nowhere);
  std::ranges::transform(world.targets, cells.begin() + mouse_count_, or_nowhere);
  std::span<const Cell> key = std::span(cells).first(mouse_count_ + world.targets.size());
  if (const WorldId* known = storage_->world_ids.find({bytes_of(key), cheeses})) return *known;

  key = storage_->cells.keep(key);
  const auto id = static_cast<WorldId>(entries_.size());
  entries_.push_back({.mice = key.data(),
                      .cheeses = cheeses,
                      .cheese_eaten = static_cast<int>(cheese_count_ - world.cheeses.size()),
                      .status = status_of(world)});
  return storage_->world_ids.find_or_add({bytes_of(key), cheeses}, id);
}

WorldGraph::CheeseSetId WorldGraph::id_of(std::span<const Cell> cheeses) {
  if (const CheeseSetId* known = storage_->cheese_set_ids.find(bytes_of(cheeses))) return *known;
  const auto id = static_cast<CheeseSetId>(storage_->cheese_sets.size());
  storage_->cheese_sets.push_back(storage_->cells.keep(cheeses));
  return storage_->cheese_set_ids.find_or_add(bytes_of(storage_->cheese_sets.back()), id);
}

}  // namespace catmouse::hunt
