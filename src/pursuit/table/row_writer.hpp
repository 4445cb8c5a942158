#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <span>

#include "core/budget.hpp"
#include "core/cell_set.hpp"
#include "pursuit/table/kernels.hpp"

namespace catmouse::pursuit {

/// One pass over a table: what it reads, and where its rows go.
struct Pass {
  /// The places that a row is to have.
  enum class Keeps : std::uint8_t {
    open,   ///< Those where the cats have not yet won.
    held,   ///< Those of them that are in the table whichever way the cats move.
    moved,  ///< The open ones from which the mouse can move to a held one.
  };

  /// The table before the pass. Null for the pass that fills the first one, which takes every row
  /// to have been made of `fill`.
  const Word* in = nullptr;
  Word fill = ~Word{0};
  Keeps keeps = Keeps::moved;
  /// For a pass with no `in` that is to take the first step too: a table for one cat, of the places
  /// that it does not attack.
  const Word* unattacked = nullptr;
  /// May be `in`.
  Word* out = nullptr;
  /// Tables in which to set every bit that changes.
  std::span<Word* const> marks;
  /// If not null, it gets the held places too.
  Word* held = nullptr;
  /// If not null, it gets a bit for each row that differs from what was in `out`, or in a pass with
  /// no `in`, from the open places.
  std::atomic<Word>* changed_rows = nullptr;
};

/// What a pass found.
struct Findings {
  static constexpr std::size_t none = std::numeric_limits<std::size_t>::max();

  bool changed = false;
  /// The first row from which the cats, to move, leave the mouse no place at all.
  std::size_t cornering_row = none;
};

/// A batch each of open, held and moved places, and of food, with the margins that the kernels
/// need.
class RowBatch {
 public:
  RowBatch(const MouseBits& mouse, Budget& budget);

  Word* open() { return rows_[0] + margin_; }
  Word* held() { return rows_[1] + margin_; }
  Word* moved() { return rows_[2] + margin_; }

  /// For its first rows.
  MouseTurn turn(int rows) { return {mouse_, rows, held(), open(), food(), moved()}; }

 private:
  Word* food() { return rows_[3] + margin_; }

  const MouseBits& mouse_;
  int margin_;
  SetTable rows_;
};

/// The last steps of a pass: moves the lowest cat and then the mouse, a batch of rows at a time,
/// and stores the result. Each thread has its own.
class RowWriter {
 public:
  RowWriter(const Layout& layout, Budget& budget);

  /// Begins a run of rows that follow each other.
  void begin(const Pass& pass, std::size_t first_row);
  /// Adds a row for each of the stations. The outputs in `cat` are filled in here.
  void add(LastCat cat);
  /// Stores the rows that are still waiting, and says what the run found.
  Findings end();

 private:
  void flush();
  void mark_changed_rows(const Word* rows, const Word* before) const;

  const MouseBits& mouse_;
  Budget& budget_;
  const TableKernels& kernels_ = table_kernels();
  RowBatch batch_;

  const Pass* pass_ = nullptr;
  std::size_t first_row_ = 0;
  int waiting_ = 0;
  std::size_t words_since_check_ = 0;
  Findings findings_;
};

}  // namespace catmouse::pursuit
