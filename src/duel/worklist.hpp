#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <utility>

#include "core/budget_allocator.hpp"
#include "core/parallel.hpp"
#include "duel/mouse_cells.hpp"

namespace catmouse::duel {

/// The rows that need work at one level of a sweep, each once.
class Worklist {
 public:
  Worklist(std::size_t rows, int words, Budget& budget)
      : budget_(budget), words_(words), rows_(budget), listed_(rows, false, budget) {
    rows_.reserve(rows);
  }

  std::span<const Row> rows() const { return rows_; }

  void add(Row row) {
    if (!std::exchange(listed_[index_of(row)], true)) rows_.push_back(row);
  }

  void clear() {
    for (const Row row : rows_) listed_[index_of(row)] = false;
    rows_.clear();
  }

  /// How many threads are worth giving scratch space to.
  static int workers_for(std::size_t rows, int words, const Budget& budget) {
    const std::uint64_t all_words = std::uint64_t{rows} * words;
    return static_cast<int>(
        std::clamp<std::uint64_t>(all_words / (4 * task_words), 1, budget.threads()));
  }
  int workers() const { return workers_for(listed_.size(), words_, budget_); }

  /// Runs `work(row, worker)` for every row, on several threads if there is enough to share.
  template <typename Work>
  void run(Work work) const {
    const std::size_t rows_per_task = std::max<std::size_t>(1, task_words / (words_ + row_words));
    const std::size_t tasks = (rows_.size() + rows_per_task - 1) / rows_per_task;
    parallel_for(tasks, tasks < 3 ? 1 : workers(), [&](std::size_t task, int worker) {
      budget_.check();
      const std::size_t end = std::min(rows_.size(), (task + 1) * rows_per_task);
      for (std::size_t index = task * rows_per_task; index < end; ++index) {
        work(rows_[index], worker);
      }
    });
  }

 private:
  /// About ten microseconds of work, well above the cost of handing it out.
  static constexpr std::size_t task_words = 4096;
  /// The fixed cost of a row, in words of work.
  static constexpr std::size_t row_words = 32;

  Budget& budget_;
  int words_;
  BudgetVector<Row> rows_;
  BudgetVector<std::uint8_t> listed_;
};

}  // namespace catmouse::duel
