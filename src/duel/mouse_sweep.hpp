#pragma once

#include <array>
#include <deque>
#include <functional>
#include <span>
#include <vector>

#include "core/dilator.hpp"
#include "duel/mouse_cells.hpp"
#include "duel/win_log.hpp"
#include "duel/word_pool.hpp"
#include "duel/worklist.hpp"

namespace catmouse::duel {

/// Retrograde analysis of the mouse's forced wins, on sets of cat cells.
///
/// After level k, held[m] is the set of cat cells against which a mouse on m, to move, has no win
/// within k moves. It starts as the whole floor and only shrinks:
///
///     threat[m] = held[m] dilated by one cat move   (just the food, if m is the food)
///     held[m]   = {m} + the cells that are in threat[n] for every jump n from m
///
/// A threat that has not changed has been applied already, so only the last level's are stored, and
/// only the words of them that can have changed. That makes the cost about one bit a position.
class MouseSweep {
 public:
  /// Told of every new win, from any thread, but of each row once a level.
  using Observer = std::function<void(const Wins&)>;

  /// The cells must include the food. Wins are reported for positions with `to_move` to move.
  MouseSweep(const Arena& arena, const MouseCells& cells, Side to_move, Budget& budget);

  /// The least memory that a sweep needs, for refusing it before it starts.
  static std::uint64_t table_bytes(Size size, std::size_t rows) {
    return SetTable::bytes_for(rows, words_for(size.cell_count()));
  }

  /// What a sweep with that table takes in all on most maps, with its threats and perhaps a WinLog.
  static std::uint64_t usual_bytes(std::uint64_t table_bytes, bool logged) {
    constexpr std::uint64_t first_chunks = 24 << 20;
    return table_bytes + table_bytes / 4 * (logged ? 3 : 1) + first_chunks;
  }

  /// Runs the next level. False if it found nothing, and so no later one will.
  bool advance(const Observer& observe);

  /// Whether the mouse, to move, has been found to win.
  bool is_won(MouseRow row, int cat_index) const { return !contains(held(row), cat_index); }

  /// The whole set of cat cells that have been reported for a row, valid until the next call.
  std::span<const Word> reported(MouseRow row);

 private:
  struct alignas(64) Worker {
    Worker(const JumpStrides& strides, const MouseCells& cells, Budget& budget);

    Dilator dilator;
    SetTable scratch;
    /// Empty, but for the mouse's own cell while its row is narrowed.
    SetTable own_cell;
    /// The new threats one jump from the row in hand.
    std::vector<SetPart> nearby;
    /// One pool holds the last level's threats while the other takes this level's.
    std::array<WordPool, 2> pools;
  };

  const Word* held(MouseRow row) const {
    return started_[index_of(row)] != 0 ? held_[index_of(row)] : strides_.floor();
  }
  void list_candidates();
  WordRange take_wins(MouseRow row, Worker& worker);
  WordRange ease(WordRange won, SetPart threat, Worker& worker) const;
  void update(MouseRow row, int thread, const Observer& observe);

  const MouseCells& cells_;
  Side to_move_;
  /// A row then has all of its wins at its first level: see RaceBounds::longest_win.
  bool cat_keeps_up_;
  Budget& budget_;
  const BitKernels& kernels_ = kernels();
  JumpStrides strides_;
  SetTable held_;
  /// A row's memory is not touched until its first win.
  BudgetVector<std::uint8_t> started_;
  BudgetVector<SetPart> threats_;
  BudgetVector<SetPart> next_threats_;
  std::vector<MouseRow> changed_;
  Worklist candidates_;
  std::deque<Worker> workers_;
  MouseRow food_;
  int level_ = 0;
  std::uint64_t rows_started_ = 1;
};

}  // namespace catmouse::duel
