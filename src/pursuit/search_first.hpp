#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <utility>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "pursuit/lookahead/effort.hpp"
#include "pursuit/lookahead/search.hpp"
#include "pursuit/values.hpp"

namespace catmouse::pursuit {

/// Shares the questions about an arena between a search and a table.
///
/// The search goes first, for a small part of the work that the table would take, and then the
/// table takes over for good. If that does not fit, the search gets a larger allowance for each
/// question. The arena and the budget must outlive it.
class SearchFirst {
 public:
  /// `table_bytes` is the size of one bit for each position.
  SearchFirst(const Arena& arena, std::uint64_t table_bytes, Values::Detail detail, Budget& budget);

  /// What `ask_search(search)` or `ask_table()` gives.
  auto answer(const auto& ask_search, const auto& ask_table) {
    std::optional<decltype(ask_table())> result;
    settle([&](lookahead::Search& search) { result.emplace(ask_search(search)); },
           [&] { result.emplace(ask_table()); });
    return std::move(result).value();
  }

 private:
  using AskSearch = std::function<void(lookahead::Search&)>;

  void settle(const AskSearch& ask_search, const std::function<void()>& ask_table);
  bool search_settles(std::uint64_t steps, const AskSearch& ask);

  const Arena& arena_;
  Budget& budget_;
  /// For each question, when the table does not fit.
  std::uint64_t last_steps_;
  /// For all the questions before the table.
  std::uint64_t first_steps_;
  lookahead::Effort effort_;
  std::unique_ptr<lookahead::Search> search_;
  std::optional<GaveUp> table_refusal_;
};

}  // namespace catmouse::pursuit
