#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <utility>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "core/budget_allocator.hpp"
#include "pursuit/lookahead/effort.hpp"
#include "pursuit/lookahead/search.hpp"
#include "pursuit/values.hpp"

namespace catmouse::pursuit {

/// Shares the questions about a game's positions between a search and the tables.
///
/// The search goes first, for a small part of the work that the tables would take, and then they
/// take over for good. If they do not fit, the search gets a larger allowance for each question.
/// The game must be valid, and it and the budget must outlive this.
class SearchFirst {
 public:
  /// The tables come with everything learnt if that is the detail, and else with nothing.
  SearchFirst(const Game& game, Values::Detail detail, Budget& budget);

  /// What `ask_search(search)` or `ask_tables(values)` gives.
  auto answer(const auto& ask_search, const auto& ask_tables) {
    std::optional<decltype(ask_tables(*tables_))> result;
    settle([&](lookahead::Search& search) { result.emplace(ask_search(search)); },
           [&](Values& values) { result.emplace(ask_tables(values)); });
    return std::move(result).value();
  }

 private:
  using AskSearch = std::function<void(lookahead::Search&)>;
  using AskTables = std::function<void(Values&)>;

  void settle(const AskSearch& ask_search, const AskTables& ask_tables);
  /// Searches until so many steps have been taken over all the questions.
  bool search_settles(std::uint64_t total_steps, const AskSearch& ask);
  bool tables_settle(const AskTables& ask);
  /// The places that the pieces can come to.
  Extent extent();
  std::uint64_t steps_before_tables();

  const Game& game_;
  Values::Detail detail_;
  Budget& budget_;
  /// For one question.
  std::uint64_t most_steps_;
  lookahead::Effort effort_;
  std::optional<lookahead::Search> search_;
  BudgetVector<int> cat_range_;
  BudgetVector<int> mouse_range_;
  std::optional<Values> tables_;
  std::optional<GaveUp> tables_refusal_;
};

}  // namespace catmouse::pursuit
