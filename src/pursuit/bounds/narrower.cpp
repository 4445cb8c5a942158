#include "pursuit/bounds/narrower.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "pursuit/bounds/chase.hpp"
#include "pursuit/bounds/echo.hpp"
#include "pursuit/bounds/fence.hpp"
#include "pursuit/bounds/fold.hpp"
#include "pursuit/bounds/haven.hpp"
#include "pursuit/rules.hpp"
#include "pursuit/small/quick.hpp"

namespace catmouse::pursuit {
namespace {

/// A step takes a nanosecond or two, and a byte of a table a few times that.
constexpr std::int64_t least_steps = 1 << 16;
constexpr std::int64_t most_steps = 1 << 28;
/// What is unlikely to settle the question gets this share of the steps.
constexpr int long_shot = 8;

/// Whether merely listing the moves would delay a refusal that is all but certain.
bool has_too_many_moves(const Arena& arena, std::span<const int> places) {
  constexpr std::uint64_t most_moves = 1 << 27;
  if (std::holds_alternative<Graph>(arena.board)) return false;
  const std::uint64_t typical = options(arena, Side::cat, places[places.size() / 2]).size();
  return typical * places.size() > most_moves;
}

Graph graph_of(const MoveLists& moves) {
  const MemoryClaim claim(moves.budget(), sizeof(Edge) * moves.move_count());
  std::vector<Edge> edges;
  edges.reserve(moves.move_count() / 2);
  for (int from = 0; from < moves.size(); ++from) {
    for (const int to : moves[from]) {
      if (to > from) edges.push_back({from, to});
    }
  }
  return {moves.size(), edges};
}

}  // namespace

void Narrower::by_first_bounds() { by_devices(1024); }

void Narrower::by_devices(std::optional<int> steps_a_move) {
  if (is_done()) return;
  if (const auto quick = quick_answer(arena_, places_, {}, budget_.limits())) {
    known_ = {quick->cats, quick->cats, quick->lower, quick->upper};
    return;
  }
  fold_up();
  if (!core_) return;
  const auto moves = static_cast<std::int64_t>(core_->move_count());
  const std::int64_t most = steps_a_move ? std::min(most_steps, *steps_a_move * moves) : most_steps;
  try {
    for (std::int64_t steps = least_steps; steps <= most && !is_done(); steps *= 4) spend(steps);
    // Even a loose fence takes more than that on a huge core, and without one little is known.
    if (!steps_a_move && holds_.upper && !is_done() && known_.upper == Upper::every_place) {
      seek_fence(known_.most - 1, std::numeric_limits<std::int64_t>::max());
    }
  } catch (const GaveUp& cause) {
    // More effort would take more memory still. A table will say how much it needs.
    if (cause.resource() != Resource::memory) throw;
  }
}

void Narrower::spend(std::int64_t steps) {
  const std::uint64_t cheap = std::min<std::uint64_t>(steps, budget_.room() / 2);
  while (!is_done() && known_.least <= max_cats && next_table_bytes() <= cheap) consult_table();
  // While there may be another haven, a capture by so few cats may not be there to be found.
  const bool has_every_haven = seek_havens(4 * steps);
  if (!is_done()) seek_captures(has_every_haven ? steps : steps / long_shot);
}

void Narrower::by_tables() {
  if (!is_done() && !core_) fold_up();
  while (!is_done()) {
    if (known_.least > max_cats) {
      budget_.require_room(next_table_bytes());
      throw InputError(fmt::format(
          "it needs more than {0} cats in one part of the board, and a pursuit has at most {0}",
          max_cats));
    }
    consult_table();
  }
}

void Narrower::prove_too_few(int cats, Lower how) {
  if (!holds_.lower || cats < known_.least) return;
  known_.least = cats + 1;
  known_.lower = how;
}

void Narrower::prove_enough(int cats, Upper how) {
  if (!holds_.upper || cats >= known_.most) return;
  known_.most = cats;
  known_.upper = how;
}

void Narrower::fold_up() {
  if ((!holds_.lower && !holds_.upper) || has_too_many_moves(arena_, places_)) return;
  const MoveLists moves = classic_moves(arena_, places_, budget_);
  const Folding folding = fold(moves);
  if (folding.by_one_cat) return prove_enough(1, Upper::corners);
  prove_too_few(1, Lower::corners);
  if (folding.core.size() == 1) return prove_enough(2, Upper::fold);
  core_ = moves.among(folding.core);
  prove_enough(core_->size(), Upper::every_place);

  const bool fits_a_graph =
      core_->size() <= Graph::max_vertices && core_->move_count() / 2 <= Graph::max_edges;
  if (!holds_.lower || !holds_.upper || core_->size() == moves.size() || !fits_a_graph) return;
  core_arena_.emplace().board = graph_of(*core_);
  core_places_ = places_of(core_arena_->board);
}

bool Narrower::seek_havens(std::int64_t steps) {
  Effort effort(std::min(steps, 2 * most_steps), budget_);
  while (holds_.lower && !has_no_more_havens_ && !is_done()) {
    const auto haven = find_haven(*core_, known_.least, effort);
    if (!haven) return false;
    has_no_more_havens_ = haven->empty();
    if (!haven->empty()) prove_too_few(known_.least, Lower::haven);
  }
  return true;
}

void Narrower::seek_captures(std::int64_t steps) {
  if (!holds_.upper) return;
  // The core says nothing about one cat.
  const int wanted = std::max({2, known_.least, goal_.enough});
  if (wanted >= known_.most || seek_capture(wanted, steps)) return;
  // More cats will not settle it, but a table may then do less, and a limit leaves more known.
  if (known_.upper == Upper::every_place) seek_fence(known_.most - 1, steps);
  for (const int more : {1, 2, std::max(3, (known_.most - wanted) / 2)}) {
    if (wanted + more >= known_.most || seek_capture(wanted + more, steps / long_shot)) return;
  }
}

bool Narrower::seek_capture(int cats, std::int64_t steps) {
  if (seek_fence(cats, steps) || seek_echo(cats, steps)) return true;
  Effort effort(2 * steps, budget_);
  if (!find_chase(*core_, cats, effort)) return false;
  prove_enough(cats, Upper::chase);
  return true;
}

bool Narrower::seek_fence(int cats, std::int64_t steps) {
  // By then it has tried many times over, and a board that small suits the chase better.
  const std::int64_t ample = (1 << 22) + 4000 * static_cast<std::int64_t>(core_->move_count());
  Effort effort(std::min(steps, ample), budget_);
  const auto fence = find_fence(*core_, cats, effort);
  if (fence) prove_enough(std::max(2, fence->cats), Upper::fence);
  return fence.has_value();
}

bool Narrower::seek_echo(int cats, std::int64_t steps) {
  // nauty cannot be stopped within its first refinement, which on a larger board takes seconds.
  if (core_->size() > Graph::max_vertices) return false;
  if (steps > slide_steps_) {
    Effort effort(steps, budget_);
    slides_.clear();
    slides_ = slides_of(*core_, effort);
    slide_steps_ = effort.is_spent() ? steps : most_steps;
  }
  Effort effort(steps, budget_);
  if (slides_.empty() || !find_echo(*core_, slides_, cats, effort)) return false;
  prove_enough(cats, Upper::echo);
  return true;
}

std::pair<const Arena&, std::span<const int>> Narrower::tabled() {
  if (core_arena_) return {*core_arena_, core_places_};
  return {arena_, places_};
}

std::uint64_t Narrower::next_table_bytes() {
  const auto [arena, places] = tabled();
  return table_bytes(arena, {places, places}, known_.least);
}

void Narrower::consult_table() {
  const auto [arena, places] = tabled();
  if (Part(arena, places, budget_).can_catch(known_.least)) {
    known_.most = known_.least;
    known_.upper = Upper::table;
  } else {
    ++known_.least;
    known_.lower = Lower::table;
  }
}

std::optional<Capture> capture_by_one_cat(const Arena& arena, std::span<const int> places,
                                          Budget& budget) {
  if (has_too_many_moves(arena, places)) return Part(arena, places, budget).capture_with(1);
  const Folding folding = fold(classic_moves(arena, places, budget));
  if (!folding.by_one_cat) return std::nullopt;
  return Capture{{places[folding.by_one_cat->start.front()]}, folding.by_one_cat->rounds};
}

}  // namespace catmouse::pursuit
