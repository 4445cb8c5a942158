#include "pursuit/table/sweeper.hpp"

#include <algorithm>
#include <mutex>

#include "core/parallel.hpp"
#include "pursuit/table/runs.hpp"

namespace catmouse::pursuit {
namespace {

void merge(Findings& total, Findings more) {
  total.changed = total.changed || more.changed;
  total.cornering_row = std::min(total.cornering_row, more.cornering_row);
}

}  // namespace

Sweeper::Sweeper(const Layout& layout, int cats, Budget& budget)
    : layout_(layout),
      placements_(static_cast<int>(layout.stations().size()), cats),
      budget_(budget) {
  movers_.emplace_back(layout_, placements_, budget_);
}

std::unique_ptr<SetTable> Sweeper::new_table() const {
  // The kernels read up to a block past the last row.
  const std::size_t rows = placements_.size() + block_words;
  budget_.require_room(SetTable::bytes_for(rows, layout_.mouse().words()));
  return std::make_unique<SetTable>(rows, layout_.mouse().words(), budget_);
}

Findings Sweeper::start(Claim claim, SetTable& table) {
  const bool mouse_wins = claim == Claim::mouse_wins;
  const bool moves = mouse_wins || (claim == Claim::survives_odd && !layout_.mouse_may_pass());
  return run({.fill = mouse_wins ? 0 : ~Word{0},
              .keeps = moves ? Pass::Keeps::moved : Pass::Keeps::open,
              .out = table[0]});
}

Findings Sweeper::first_round(Pass pass) {
  const int words = layout_.mouse().words();
  const std::span<const Station> stations = layout_.stations();
  // The kernels read up to a block past the last row.
  SetTable unattacked(stations.size() + block_words, words, budget_);
  std::fill(unattacked[0], unattacked[stations.size() + block_words], 0);
  for (int from = 0; from < std::ssize(stations); ++from) {
    std::copy_n(layout_.mouse().everywhere(), words, unattacked[from]);
    for (const int to : layout_.options()[from]) {
      unattacked[from][stations[to].bit / word_bits] &= ~bit_of(stations[to].bit);
    }
  }
  pass.unattacked = unattacked[0];
  return run(pass);
}

Findings Sweeper::step(const SetTable& before, SetTable& after, std::span<Word* const> marks) {
  return run({.in = before[0], .out = after[0], .marks = marks});
}

Findings Sweeper::run(const Pass& pass) {
  budget_.check({"passes over the table", passes_++});
  const int cats = placements_.cats();
  const Runs runs(placements_, cats, placements_.stations(),
                  std::max<std::size_t>(words_worth_a_thread / layout_.mouse().words(), word_bits));
  std::mutex mutex;
  Findings total;
  parallel_for(runs.size(), workers_for(placements_.size()), [&](std::size_t run, int worker) {
    if (const std::scoped_lock lock(mutex);
        stops_when_cornered_ && total.cornering_row < placements_.below(runs[run].begin, cats)) {
      return;
    }
    CatMover& mover = movers_[worker];
    const Findings found = mover.write(pass, mover.whole(pass), runs[run]);
    const std::scoped_lock lock(mutex);
    merge(total, found);
  });
  return total;
}

Findings Sweeper::sweep(SetTable& table) {
  budget_.check({"passes over the table", passes_++});
  const Pass pass{.in = table[0], .out = table[0]};
  const int stations = placements_.stations();
  // One cat's rows go singly, so that each builds on the last, unless they have to be transposed.
  const bool alone = placements_.cats() == 1;
  const int stride = alone && layout_.mouse().offsets().empty() ? word_bits : 1;
  // News travels far only in the direction of the sweep, so that alternates.
  sweeps_upward_ = !sweeps_upward_;
  CatMover& mover = movers_.front();
  Findings total;
  for (int done = 0; done < stations; done += stride) {
    const int count = std::min(stride, stations - done);
    const int first = sweeps_upward_ ? done : stations - done - count;
    merge(total, alone ? mover.write(pass, mover.whole(pass), {first, first + count})
                       : sweep_station(pass, first));
    if (stops_when_cornered_ && total.cornering_row != Findings::none) break;
  }
  return total;
}

/// The threads first only read the table, and then only write it, each to rows of its own.
Findings Sweeper::sweep_station(const Pass& pass, int station) {
  const int cats = placements_.cats() - 1;
  const std::size_t rows = placements_.below(station + 1, cats);
  const int workers = workers_for(rows);
  CatMover& owner = movers_.front();
  const Slice whole = owner.whole(pass);
  const Slice slice = owner.fix(whole, station);
  const std::size_t rows_each = rows / workers + 1;

  const Runs folds(placements_, cats, layout_.stations()[station].reach + 1, rows_each);
  parallel_for(folds.size(), workers, [&](std::size_t run, int) {
    budget_.check();
    owner.fill(whole, station, folds[run]);
  });

  const Runs writes(placements_, cats, station + 1, rows_each);
  std::mutex mutex;
  Findings total;
  parallel_for(writes.size(), workers, [&](std::size_t run, int worker) {
    const Findings found = movers_[worker].write(pass, slice, writes[run]);
    const std::scoped_lock lock(mutex);
    merge(total, found);
  });
  return total;
}

int Sweeper::workers_for(std::size_t rows) {
  const std::size_t wanted = std::clamp<std::size_t>(
      rows * layout_.mouse().words() / words_worth_a_thread, 1, budget_.threads());
  // More threads may take only a little of the memory, which tables to come may need.
  constexpr int share = 8;
  while (movers_.size() < wanted &&
         movers_.size() * CatMover::bytes_for(layout_, placements_) <= budget_.room() / share) {
    movers_.emplace_back(layout_, placements_, budget_);
  }
  return static_cast<int>(std::min(wanted, movers_.size()));
}

}  // namespace catmouse::pursuit
