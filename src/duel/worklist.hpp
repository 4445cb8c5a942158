#pragma once

#include <algorithm>
#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "core/budget_allocator.hpp"
#include "core/parallel.hpp"
#include "duel/mouse_cells.hpp"

namespace catmouse::duel {

/// The rows that need work at one level of a sweep, each once.
class Worklist {
 public:
  Worklist(std::size_t rows, int words, Budget& budget)
      : budget_(budget), words_(words), rows_(rows + 1, budget), listed_(rows, budget) {}

  std::span<const MouseRow> rows() const { return {rows_.data(), count_}; }

  /// Has no branch, and so may write one place past the list's end.
  void add(MouseRow row, bool wanted = true) {
    bool& listed = listed_[index_of(row)].listed;
    rows_[count_] = row;
    count_ += static_cast<std::size_t>(wanted) & static_cast<std::size_t>(!listed);
    listed |= wanted;
  }

  void clear() {
    for (const MouseRow row : rows()) listed_[index_of(row)] = {};
    count_ = 0;
  }

  /// As clear(), but these rows will never be listed again.
  void retire() { count_ = 0; }

  /// How many threads are worth giving scratch space to.
  static int workers_for(std::size_t rows, int words, const Budget& budget) {
    const std::uint64_t all_words = std::uint64_t{rows} * words;
    return static_cast<int>(
        std::clamp<std::uint64_t>(all_words / (8 * task_words), 1, budget.threads()));
  }
  int workers() const { return workers_for(listed_.size(), words_, budget_); }

  /// Runs `work(row, worker)` for every row, on several threads if there is enough to share.
  ///
  /// Each thread starts on a stretch of its own, and helps the others when that is done. Rows keep
  /// their order from level to level, so it mostly meets the sets that are in its own cache.
  template <typename Work>
  void run(Work work) const {
    const std::size_t task_rows = std::max<std::size_t>(1, task_words / (words_ + row_words));
    const std::size_t tasks = (count_ + task_rows - 1) / task_rows;
    const std::size_t threads = std::clamp<std::size_t>(tasks / 2, 1, workers());
    std::vector<std::atomic<std::size_t>> taken(threads);
    parallel_for(threads, static_cast<int>(threads), [&](std::size_t own, int worker) {
      for (std::size_t step = 0; step < threads; ++step) {
        const std::size_t stretch = (own + step) % threads;
        const std::size_t begin = tasks * stretch / threads;
        const std::size_t end = tasks * (stretch + 1) / threads;
        for (std::size_t task = 0; (task = begin + taken[stretch]++) < end;) {
          budget_.check();
          const std::size_t first = task * task_rows;
          for (const MouseRow row : rows().subspan(first, std::min(task_rows, count_ - first))) {
            work(row, worker);
          }
        }
      }
    });
  }

 private:
  /// A byte of its own, which std::vector<bool> would not give it.
  struct Mark {
    bool listed = false;
  };

  /// About ten microseconds of work, well above the cost of handing it out.
  static constexpr std::size_t task_words = 2048;
  /// The fixed cost of a row, in words of work.
  static constexpr std::size_t row_words = 32;

  Budget& budget_;
  int words_;
  BudgetVector<MouseRow> rows_;
  std::size_t count_ = 0;
  BudgetVector<Mark> listed_;
};

}  // namespace catmouse::duel
