#include "pursuit/search_first.hpp"

#include <algorithm>
#include <string>

#include "pursuit/regions.hpp"
#include "pursuit/rules.hpp"

namespace catmouse::pursuit {
namespace {

/// Some seconds' work. A start that needs more mostly needs far more, or is a standoff that no
/// search proves. An analysis gets less, as someone is usually waiting to make a move.
std::uint64_t most_search_steps(Values::Detail detail) {
  return detail == Values::Detail::everything ? 1 << 28 : 1 << 30;
}

/// Even sizing the tables visits the whole board, which on a large one is longer than a short game.
std::uint64_t steps_before_sizing(const Board& board) {
  constexpr std::uint64_t least_places = 4096;
  constexpr std::uint64_t steps_a_place = 8;
  const auto places = static_cast<std::uint64_t>(place_limit(board));
  return places < least_places ? 0 : steps_a_place * places;
}

/// The search gets a step for so many bytes of table, so that failing adds about a twentieth.
std::uint64_t bytes_a_step(const Arena& arena, Values::Detail detail, std::uint64_t table_bytes) {
  // Lengths take a pass for each round, which over a table of this size comes to many seconds.
  constexpr std::uint64_t large_bytes = 128 << 20;
  if (detail != Values::Detail::winner && table_bytes >= large_bytes) return 4;
  if (detail == Values::Detail::everything) return 16;
  // A verdict takes a few passes for each side that might win, and a standoff needs no more.
  return arena.food.empty() ? 128 : 64;
}

}  // namespace

SearchFirst::SearchFirst(const Game& game, Values::Detail detail, Budget& budget)
    : game_(game),
      detail_(detail),
      budget_(budget),
      most_steps_(std::min(most_search_steps(detail), budget.room())),
      effort_(budget),
      cat_range_(budget),
      mouse_range_(budget) {}

void SearchFirst::settle(const AskSearch& ask_search, const AskTables& ask_tables) {
  const std::uint64_t spent_before = effort_.spent();
  if (!tables_ && !tables_refusal_) {
    if (search_settles(steps_before_sizing(game_.arena.board), ask_search)) return;
    if (search_settles(steps_before_tables(), ask_search)) return;
    search_.reset();
  }
  if (!tables_refusal_ && tables_settle(ask_tables)) return;
  const GaveUp& refusal = tables_refusal_.value();
  const std::string as_table = std::string(", and as a table ") + refusal.what();
  try {
    if (search_settles(spent_before + most_steps_, ask_search)) return;
  } catch (const GaveUp& limit) {
    throw GaveUp(limit.resource(), limit.what() + (" in a search" + as_table),
                 refusal.bytes_wanted());
  }
  throw GaveUp(Resource::memory, "a search did not settle it" + as_table, refusal.bytes_wanted());
}

bool SearchFirst::search_settles(std::uint64_t total_steps, const AskSearch& ask) {
  if (effort_.spent() >= total_steps) return false;
  effort_.allow(total_steps - effort_.spent());
  try {
    if (!search_) search_.emplace(game_.arena, effort_, budget_);
    ask(*search_);
    return true;
  } catch (const lookahead::OutOfWork&) {
    return false;
  } catch (const GaveUp& limit) {
    if (limit.resource() != Resource::memory) throw;
    search_.reset();
    return false;
  }
}

bool SearchFirst::tables_settle(const AskTables& ask) {
  try {
    if (!tables_) {
      const int cats = static_cast<int>(game_.start.cats.size());
      tables_.emplace(game_.arena, extent(), cats, detail_, budget_);
      if (detail_ == Values::Detail::everything) tables_->learn_everything();
    }
    ask(*tables_);
    return true;
  } catch (const GaveUp& limit) {
    tables_.reset();
    if (limit.resource() != Resource::memory) throw;
    tables_refusal_ = limit;
    return false;
  } catch (const Cancelled&) {
    // They may be half learnt.
    tables_.reset();
    throw;
  }
}

Extent SearchFirst::extent() {
  if (mouse_range_.empty()) {
    cat_range_ = range_of(game_, Side::cat, budget_);
    mouse_range_ = range_of(game_, Side::mouse, budget_);
  }
  return {cat_range_, mouse_range_};
}

std::uint64_t SearchFirst::steps_before_tables() {
  constexpr std::uint64_t least_bytes = 256 << 10;
  const int cats = static_cast<int>(game_.start.cats.size());
  const std::uint64_t bytes = table_bytes(game_.arena, extent(), cats);
  if (bytes < least_bytes) return 0;
  return std::min(most_steps_, bytes / bytes_a_step(game_.arena, detail_, bytes));
}

}  // namespace catmouse::pursuit
