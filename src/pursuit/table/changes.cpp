#include "pursuit/table/changes.hpp"

#include <algorithm>
#include <atomic>
#include <bit>
#include <deque>
#include <memory>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include "core/budget_allocator.hpp"
#include "core/parallel.hpp"
#include "pursuit/table/runs.hpp"

namespace catmouse::pursuit {
namespace {

constexpr std::size_t mark_words(std::size_t rows) { return (rows + word_bits - 1) / word_bits; }

/// What the threads of a round share.
struct RoundTables {
  RoundTables(const Sweeper& sweeper, Budget& budget)
      : layout(sweeper.layout()),
        placements(sweeper.placements()),
        sources(layout.options().reversed()),
        table(sweeper.new_table()),
        held(sweeper.new_table()),
        changed(mark_words(placements.size()), 0, budget),
        shrunk(changed.size(), budget) {}

  /// The marks of `count` rows from that one, or of as many as a word holds.
  Word changed_from(std::size_t row, int count) const {
    const int shift = static_cast<int>(row % word_bits);
    Word rows = changed[row / word_bits] >> shift;
    if (shift > 0 && shift + count > word_bits)
      rows |= changed[row / word_bits + 1] << (word_bits - shift);
    return count < word_bits ? rows & (bit_of(count) - 1) : rows;
  }

  /// Bit `i` is for row `first + i`.
  void mark_shrunk(std::size_t first, Word rows) {
    const auto mark = [&](std::size_t word, Word bits) {
      if (bits != 0) shrunk[word].fetch_or(bits, std::memory_order_relaxed);
    };
    const unsigned shift = first % word_bits;
    mark(first / word_bits, rows << shift);
    if (shift > 0) mark(first / word_bits + 1, rows >> (word_bits - shift));
  }

  /// Clears a word of marks. No other thread may be using it.
  Word take_shrunk(std::size_t word) {
    const Word rows = shrunk[word].load(std::memory_order_relaxed);
    shrunk[word].store(0, std::memory_order_relaxed);
    return rows;
  }

  std::size_t count_changed(std::size_t first_word, std::size_t end_word) const {
    std::size_t count = 0;
    for (std::size_t word = first_word; word < end_word; ++word) {
      if (changed[word] != 0) count += std::popcount(changed[word]);
    }
    return count;
  }

  const Layout& layout;
  const Placements& placements;
  MoveLists sources;
  std::unique_ptr<SetTable> table;
  std::unique_ptr<SetTable> held;
  /// A bit for each row of the table that the last round changed.
  BudgetVector<Word> changed;
  /// A bit for each row that holds less in this round. Two threads' rows may share a word.
  BudgetVector<std::atomic<Word>> shrunk;
};

/// As a CatMover, for one or two cats and the changed rows alone. Each thread has its own.
class ChangeMover {
 public:
  ChangeMover(RoundTables& tables, Budget& budget)
      : tables_(tables),
        words_(tables.layout.mouse().words()),
        folded_(tables.placements.cats() == 1 ? 1 : stations() + 1, words_for(words_ * word_bits),
                budget),
        rows_(stations(), tables.layout.mouse().everywhere(), budget),
        marks_(mark_words(stations()), 0, budget) {}

  /// Updates what is held in the rows of a lone cat.
  void hold_alone() {
    std::ranges::copy(tables_.changed, marks_.begin());
    take_marks(changed_);
    for (const int station : changed_) rows_[station] = (*tables_.table)[station];
    move_last_cat(stations(), 0);
  }

  /// The same for the rows in which the higher of two is on a station.
  void hold_below(int station) {
    const std::span<const int> moves = tables_.layout.options()[station];
    for (const int move : moves) mark_changed_with(move, tables_.layout.stations()[station].reach);
    take_marks(changed_);
    kernels_.fold_sparsely({words_, changed_, moves, (*tables_.table)[0], folded_[1]});
    for (std::size_t index = 0; index < changed_.size(); ++index)
      rows_[changed_[index]] = folded_[index + 1];
    move_last_cat(station + 1, pair_row(station, 0));
  }

 private:
  int stations() const { return tables_.placements.stations(); }

  /// Lists the marked stations, and clears the marks.
  void take_marks(std::vector<int>& marked) {
    marked.clear();
    for (int word = 0; word < std::ssize(marks_); ++word) {
      for_each_bit(std::exchange(marks_[word], 0),
                   [&](int bit) { marked.push_back(word * word_bits + bit); });
    }
  }

  /// Marks the stations up to `last` whose row has changed when the other cat is on `other`.
  void mark_changed_with(int other, int last) {
    for (int first = 0; first <= other; first += word_bits) {
      marks_[first / word_bits] |= tables_.changed_from(pair_row(other, first), other + 1 - first);
    }
    for (int station = other + 1; station <= last; ++station) {
      marks_[station / word_bits] |= tables_.changed_from(pair_row(other, station), 1)
                                     << station % word_bits;
    }
  }

  /// For the lowest cat's stations below `end`, given the rows of those in `changed_`.
  void move_last_cat(int end, std::size_t first_row) {
    for (const int station : changed_) {
      for (const unsigned source : tables_.sources[station])
        marks_[source / word_bits] |= Word{1} << source % word_bits;
    }
    take_marks(affected_);
    affected_.erase(std::ranges::lower_bound(affected_, end), affected_.end());
    kernels_.move_last_cat_sparsely({words_, affected_, tables_.layout.options(), rows_.data(),
                                     (*tables_.held)[first_row], folded_[0], marks_.data()});
    for (std::size_t word = 0; word < mark_words(end); ++word) {
      tables_.mark_shrunk(first_row + word * word_bits, std::exchange(marks_[word], 0));
    }
    for (const int station : changed_) rows_[station] = tables_.layout.mouse().everywhere();
  }

  RoundTables& tables_;
  const TableKernels& kernels_ = table_kernels();
  int words_;
  /// A spare row, and then those of `changed_` with the higher cat's moves folded in.
  SetTable folded_;
  /// For each station of the lowest cat, its row if that has changed, and otherwise every place.
  BudgetVector<const Word*> rows_;
  /// A bit for each station. They are clear between uses.
  BudgetVector<Word> marks_;
  std::vector<int> changed_;
  /// The stations with a move to one of those.
  std::vector<int> affected_;
};

struct RoundFindings {
  std::size_t changed_rows = 0;
  /// The first row that holds no place.
  std::size_t cornering_row = Findings::none;
};

/// Moves the mouse in the rows that hold less, a batch at a time. Each thread has its own.
class MouseMover {
 public:
  MouseMover(RoundTables& tables, Budget& budget)
      : tables_(tables), batch_(tables.layout.mouse(), budget) {
    std::fill_n(batch_.open(), tables.layout.mouse().batch_words(), ~Word{0});
  }

  /// For the rows of some words of marks, which no other thread has.
  RoundFindings move(std::size_t first_word, std::size_t end_word) {
    rows_.clear();
    for (std::size_t word = first_word; word < end_word; ++word) {
      tables_.changed[word] = 0;
      for_each_bit(tables_.take_shrunk(word),
                   [&](int bit) { rows_.push_back(word * word_bits + bit); });
    }
    const std::size_t most = tables_.layout.mouse().batch_rows();
    for (std::size_t first = 0; first < rows_.size(); first += most) {
      const int emptied = kernels_.move_scattered_mouse(
          {batch_.turn(static_cast<int>(std::min(most, rows_.size() - first))),
           std::span(rows_).subspan(first), (*tables_.held)[0], (*tables_.table)[0],
           tables_.changed.data()});
      if (emptied >= 0) return {.cornering_row = rows_[first + emptied]};
    }
    return {.changed_rows = tables_.count_changed(first_word, end_word)};
  }

 private:
  RoundTables& tables_;
  const TableKernels& kernels_ = table_kernels();
  RowBatch batch_;
  std::vector<std::size_t> rows_;
};

class CornerByChanges {
 public:
  CornerByChanges(Sweeper& sweeper, Budget& budget)
      : budget_(budget), sweeper_(sweeper), tables_(sweeper, budget) {}

  std::optional<Cornering> find() {
    RoundFindings found = begin();
    int rounds = 1;
    for (; found.cornering_row == Findings::none; ++rounds) {
      if (found.changed_rows == 0) return std::nullopt;
      budget_.check({"passes over the table", static_cast<std::uint64_t>(rounds)});
      // Measured: only when most rows have changed is it quicker to pass over them all.
      found =
          found.changed_rows < rows() / 2 ? play_changed_rows(found.changed_rows) : play_all_rows();
    }
    return Cornering{found.cornering_row, rounds};
  }

 private:
  std::size_t rows() const { return tables_.placements.size(); }

  /// Plays the first round.
  RoundFindings begin() {
    if (!sweeper_.can_skip_start()) {
      sweeper_.start(Claim::survives_odd, *tables_.table);
      // No row holds that much, so each will be found to have shrunk.
      std::fill((*tables_.held)[0], (*tables_.held)[rows()], ~Word{0});
      return play_all_rows();
    }
    const Pass pass{.out = (*tables_.table)[0],
                    .held = (*tables_.held)[0],
                    .changed_rows = tables_.shrunk.data()};
    const Findings found = sweeper_.first_round(pass);
    const std::size_t words = tables_.changed.size();
    for (std::size_t word = 0; word < words; ++word)
      tables_.changed[word] = tables_.take_shrunk(word);
    return {tables_.count_changed(0, words), found.cornering_row};
  }

  RoundFindings play_all_rows() {
    const Findings found = sweeper_.run({.in = (*tables_.table)[0],
                                         .keeps = Pass::Keeps::held,
                                         .out = (*tables_.held)[0],
                                         .changed_rows = tables_.shrunk.data()});
    if (found.cornering_row != Findings::none) return {.cornering_row = found.cornering_row};
    return move_mouse(sweeper_.workers_for(rows()));
  }

  RoundFindings play_changed_rows(std::size_t changed_rows) {
    const Placements& placements = tables_.placements;
    const int workers = sweeper_.workers_for(changed_rows);
    while (std::ssize(cat_movers_) < workers) cat_movers_.emplace_back(tables_, budget_);
    if (placements.cats() == 1) {
      cat_movers_.front().hold_alone();
      return move_mouse(workers);
    }
    const Runs runs(placements, 2, placements.stations(), rows() / (8 * workers) + 1);
    parallel_for(runs.size(), workers, [&](std::size_t run, int worker) {
      for (int station = runs[run].begin; station < runs[run].end; ++station) {
        if (station % word_bits == 0) budget_.check();
        cat_movers_[worker].hold_below(station);
      }
    });
    return move_mouse(workers);
  }

  RoundFindings move_mouse(int workers) {
    while (std::ssize(mouse_movers_) < workers) mouse_movers_.emplace_back(tables_, budget_);
    const std::size_t words = tables_.shrunk.size();
    constexpr std::size_t words_each = 64;
    std::mutex mutex;
    RoundFindings total;
    parallel_for((words + words_each - 1) / words_each, workers,
                 [&](std::size_t piece, int worker) {
                   budget_.check();
                   const RoundFindings found = mouse_movers_[worker].move(
                       piece * words_each, std::min(words, (piece + 1) * words_each));
                   const std::scoped_lock lock(mutex);
                   total.changed_rows += found.changed_rows;
                   total.cornering_row = std::min(total.cornering_row, found.cornering_row);
                 });
    return total;
  }

  Budget& budget_;
  Sweeper& sweeper_;
  RoundTables tables_;
  std::deque<ChangeMover> cat_movers_;
  std::deque<MouseMover> mouse_movers_;
};

}  // namespace

std::optional<Cornering> corner_by_changes(Sweeper& sweeper, Budget& budget) {
  return CornerByChanges(sweeper, budget).find();
}

}  // namespace catmouse::pursuit
