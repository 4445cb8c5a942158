#include "pursuit/search_first.hpp"

#include <algorithm>
#include <string>

namespace catmouse::pursuit {
namespace {

/// A table below this size is built before a search could settle much.
constexpr std::uint64_t least_bytes_to_search = 256 << 10;
/// Some seconds' work. A start that needs more mostly needs far more, or is a standoff that no
/// search proves.
constexpr std::uint64_t most_search_steps = 1 << 30;

/// A verdict takes a few passes over the table, and lengths take one for each round.
std::uint64_t steps_before_table(std::uint64_t table_bytes, Values::Detail detail) {
  if (table_bytes < least_bytes_to_search) return 0;
  return table_bytes / (detail == Values::Detail::winner ? 8 : 2);
}

}  // namespace

SearchFirst::SearchFirst(const Arena& arena, std::uint64_t table_bytes, Values::Detail detail,
                         Budget& budget)
    : arena_(arena),
      budget_(budget),
      last_steps_(std::min(most_search_steps, budget.room())),
      first_steps_(std::min(last_steps_, steps_before_table(table_bytes, detail))),
      effort_(budget) {}

void SearchFirst::settle(const AskSearch& ask_search, const std::function<void()>& ask_table) {
  std::uint64_t tried = 0;
  if (!table_refusal_) {
    tried = first_steps_ - std::min(first_steps_, effort_.spent());
    if (tried > 0 && search_settles(tried, ask_search)) return;
    first_steps_ = 0;
    try {
      return ask_table();
    } catch (const GaveUp& refusal) {
      if (refusal.resource() != Resource::memory) throw;
      table_refusal_ = refusal;
    }
  }
  if (tried < last_steps_ && search_settles(last_steps_, ask_search)) return;
  throw GaveUp(Resource::memory,
               std::string("a search did not settle it, and as a table ") + table_refusal_->what(),
               table_refusal_->bytes_wanted());
}

bool SearchFirst::search_settles(std::uint64_t steps, const AskSearch& ask) {
  effort_.allow(steps);
  try {
    if (!search_) search_ = std::make_unique<lookahead::Search>(arena_, effort_, budget_);
    ask(*search_);
    return true;
  } catch (const lookahead::OutOfWork&) {
    search_.reset();
  } catch (const GaveUp& limit) {
    if (limit.resource() != Resource::memory) throw;
    search_.reset();
  }
  return false;
}

}  // namespace catmouse::pursuit
