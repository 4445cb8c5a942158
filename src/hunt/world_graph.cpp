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

}  // namespace

/// A larder is a set of cheeses. Many worlds share each, so it is stored apart from them.
struct WorldGraph::Tables {
  explicit Tables(Budget& budget)
      : cells(budget), larders(budget), larder_ids(budget), world_ids(budget), captures(budget) {}

  CellStore cells;
  BudgetVector<std::span<const Cell>> larders;
  BudgetMap<std::string_view, std::uint32_t> larder_ids;
  BudgetMap<std::pair<std::string_view, std::uint32_t>, WorldId> world_ids;
  BudgetMap<std::pair<WorldId, MouseSet>, Transition> captures;
  World scratch;
};

WorldGraph::WorldGraph(const State& start, Budget& budget)
    : budget_(budget),
      rules_(start.rules),
      mouse_count_(start.world.mice.size()),
      cheese_count_(start.world.cheeses.size()),
      entries_(budget),
      tables_(std::make_unique<Tables>(budget)) {
  id_of(start.world, larder_of(start.world.cheeses));
}

WorldGraph::~WorldGraph() = default;

WorldId WorldGraph::after(WorldId world, std::span<const Cell> cats) {
  Transition transition = undisturbed(world);
  MouseSet caught = 0;
  for (std::size_t mouse = 0; mouse < mouse_count_; ++mouse) {
    if (std::ranges::find(cats, transition.landings[mouse]) == cats.end()) continue;
    // A mouse caught on a cheese leaves it there, which may turn the later mice on this very move.
    caught |= MouseSet{1} << mouse;
    Transition& known = tables_->captures.find_or_add({world, caught});
    if (known.landings == nullptr) known = work_out(world, caught);
    transition = known;
  }
  return transition.next;
}

void WorldGraph::add_undisturbed(WorldId world) {
  const Transition transition = work_out(world, 0);
  entries_[static_cast<std::size_t>(world)].undisturbed = transition;
}

WorldGraph::Transition WorldGraph::work_out(WorldId world, MouseSet caught) {
  budget_.check();
  const std::uint32_t larder = entry(world).larder;
  const std::span<const Cell> cheeses = tables_->larders[larder];
  World& next = tables_->scratch;
  next.cheeses.assign(cheeses.begin(), cheeses.end());
  next.mice.clear();
  for (const Cell mouse : mice(world)) {
    next.mice.push_back(mouse == nowhere ? std::nullopt : std::optional(mouse));
  }

  std::array<Cell, Game::max_mice> landings;
  landings.fill(nowhere);
  move_mice(next, rules_, [&](std::size_t mouse, Cell cell) {
    landings[mouse] = cell;
    return (caught >> mouse & 1U) != 0;
  });
  const bool ate = next.cheeses.size() != cheeses.size();
  return {.next = id_of(next, ate ? larder_of(next.cheeses) : larder),
          .landings = tables_->cells.keep(std::span(landings).first(mouse_count_)).data()};
}

WorldId WorldGraph::id_of(const World& world, std::uint32_t larder) {
  std::array<Cell, Game::max_mice> cells;
  std::ranges::transform(world.mice, cells.begin(),
                         [](const std::optional<Cell>& mouse) { return mouse.value_or(nowhere); });
  std::span<const Cell> mice = std::span(cells).first(mouse_count_);
  if (const WorldId* known = tables_->world_ids.find({bytes_of(mice), larder})) return *known;

  mice = tables_->cells.keep(mice);
  const auto id = static_cast<WorldId>(entries_.size());
  entries_.push_back({.mice = mice.data(),
                      .larder = larder,
                      .cheese_eaten = static_cast<int>(cheese_count_ - world.cheeses.size()),
                      .status = status_of(world)});
  return tables_->world_ids.find_or_add({bytes_of(mice), larder}, id);
}

std::uint32_t WorldGraph::larder_of(const std::vector<Cell>& cheeses) {
  if (const std::uint32_t* known = tables_->larder_ids.find(bytes_of(cheeses))) return *known;
  const auto id = static_cast<std::uint32_t>(tables_->larders.size());
  tables_->larders.push_back(tables_->cells.keep(cheeses));
  return tables_->larder_ids.find_or_add(bytes_of(tables_->larders.back()), id);
}

}  // namespace catmouse::hunt
