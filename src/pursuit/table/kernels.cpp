#include "pursuit/table/kernels.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

#include "core/vector_dispatch.hpp"

// Highway includes this file again for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pursuit/table/kernels.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace catmouse::pursuit::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Word, block_words>;
using Vector = hn::Vec<Tag>;
using std::size_t;

constexpr Word all_ones = ~Word{0};

HWY_INLINE size_t lanes() { return hn::Lanes(Tag()); }
HWY_INLINE Vector load(const Word* words) { return hn::LoadU(Tag(), words); }
HWY_INLINE void store(Vector vector, Word* words) { hn::StoreU(vector, Tag(), words); }

/// Calls `work` with the words of a row: as a constant if they are few, so that no loop is left.
template <typename Work>
HWY_INLINE auto with_row_words(size_t words, Work work) {
  if (words == 1) return work(std::integral_constant<size_t, 1>());
  if (words == 2) return work(std::integral_constant<size_t, 2>());
  return words == 3 ? work(std::integral_constant<size_t, 3>()) : work(words);
}

/// Asks for a row that is likely to be far from the last one used.
HWY_INLINE void prefetch_row(const Word* row, size_t words) {
  constexpr size_t words_a_line = 8;
  for (size_t word = 0; word < words; word += words_a_line) hwy::Prefetch(row + word);
}

/// Intersects `also`, or else `fill`, with the array that `source` gives for each move, and hands
/// each vector that starts below `count` to `take`.
template <typename Source, typename Take>
HWY_INLINE void intersect(std::span<const int> moves, Source source, const Word* also, Word fill,
                          size_t count, Take take) {
  const auto start = [&](size_t word)
                         HWY_ATTR { return also ? load(also + word) : hn::Set(Tag(), fill); };
  size_t word = 0;
  for (; word + 3 * lanes() < count; word += 4 * lanes()) {
    Vector first = start(word);
    Vector second = start(word + lanes());
    Vector third = start(word + 2 * lanes());
    Vector fourth = start(word + 3 * lanes());
    for (const int move : moves) {
      const Word* const from = source(move) + word;
      first = hn::And(first, load(from));
      second = hn::And(second, load(from + lanes()));
      third = hn::And(third, load(from + 2 * lanes()));
      fourth = hn::And(fourth, load(from + 3 * lanes()));
    }
    take(word, first);
    take(word + lanes(), second);
    take(word + 2 * lanes(), third);
    take(word + 3 * lanes(), fourth);
  }
  for (; word < count; word += lanes()) {
    Vector common = start(word);
    for (const int move : moves) common = hn::And(common, load(source(move) + word));
    take(word, common);
  }
}

HWY_INLINE void intersect_into(Word* out, const Word* in, size_t count) {
  size_t word = 0;
  for (; word + lanes() <= count; word += lanes()) {
    store(hn::And(load(out + word), load(in + word)), out + word);
  }
  for (; word < count; ++word) out[word] &= in[word];
}

/// Intersects into one row those rows of `in` that the moves number.
HWY_INLINE void intersect_rows_into(Word* out, const Word* in, std::span<const int> moves,
                                    size_t words) {
  const auto source = [&](int move) { return in + move * words; };
  if (words < block_words) {
    std::array<Word, block_words> common{};
    std::copy_n(out, words, common.begin());
    for (const int move : moves) {
      for (size_t word = 0; word < words; ++word) common[word] &= source(move)[word];
    }
    std::copy_n(common.begin(), words, out);
    return;
  }
  intersect(moves, source, nullptr, all_ones, words, [&](size_t word, Vector common) HWY_ATTR {
    if (word + lanes() <= words) return store(hn::And(common, load(out + word)), out + word);
    // The next row may be another thread's.
    std::array<Word, block_words> last;
    store(common, last.data());
    for (size_t lane = 0; lane < block_words - 1 && word + lane < words; ++lane) {
      out[word + lane] &= last[lane];
    }
  });
}

/// Intersects `in[U + move]` into `out[U]`, for each move and each `U` of that many cats.
template <typename Count>
void fold_moves(const Fold& fold, Count words, std::span<const int> moves, int cats,
                Stations highest, const Word* in, Word* out) {
  const auto offset = [&](int station, int count) {
    return fold.placements.below(station, count) * words;
  };
  // While the added cat is the highest, the rows are in the same order in both tables.
  const size_t first = offset(highest.begin, cats);
  for (const int move : moves) {
    const int overtaken = std::clamp(move + 1, highest.begin, highest.end);
    intersect_into(out + first, in + offset(move, cats + 1) + first,
                   offset(overtaken, cats) - first);
  }
  size_t lower = 0;
  for (int top = std::max(highest.begin, moves.front() + 1); top < highest.end; ++top) {
    while (lower < moves.size() && moves[lower] < top) ++lower;
    const Word* const from = in + offset(top, cats + 1);
    if (cats == 1) {
      intersect_rows_into(out + top * words, from, moves.first(lower), words);
    } else {
      fold_moves(fold, words, moves.first(lower), cats - 1, {0, top + 1}, from,
                 out + offset(top, cats));
    }
  }
}

void fold(const Fold& fold) {
  const auto offset = [&](int station, int count) {
    return fold.placements.below(station, count) * fold.words;
  };
  // Up to the lowest move every source is in order, so one pass does them all.
  const auto [begin, end] = fold.highest;
  const int shared = fold.moves.empty() ? end : std::clamp(fold.moves.front() + 1, begin, end);
  const size_t first = offset(begin, fold.cats);
  const size_t whole = (offset(shared, fold.cats) - first) / lanes() * lanes();
  const auto source = [&](int move) { return fold.in + offset(move, fold.cats + 1) + first; };
  Word* const out = fold.out + first;
  const Word* const also = fold.also ? fold.also + first : nullptr;
  intersect(fold.moves, source, also, all_ones, whole,
            [&](size_t word, Vector common) HWY_ATTR { store(common, out + word); });

  const size_t rest = offset(end, fold.cats) - first - whole;
  if (also) {
    std::copy_n(also + whole, rest, out + whole);
  } else {
    std::fill_n(out + whole, rest, all_ones);
  }
  for (const int move : fold.moves) {
    intersect_into(out + whole, source(move) + whole, offset(shared, fold.cats) - first - whole);
  }
  if (shared == end) return;
  with_row_words(fold.words, [&](auto words) HWY_ATTR {
    fold_moves(fold, words, fold.moves, fold.cats, {shared, fold.highest.end}, fold.in, fold.out);
  });
}

template <typename Count>
int move_last_cat_in(const LastCat& cat, Count words) {
  const Word* const safe_above = cat.safe_above;
  const Word* const food = cat.layout.mouse().food();
  const Word* const open_above = cat.open_above;
  const auto source = [in = cat.in, words](int move) { return in + move * words; };
  Word* open = cat.open;
  Word* held = cat.held;
  int emptied = -1;
  for (int number = cat.stations.begin; number < cat.stations.end; ++number) {
    const Station& station = cat.layout.stations()[number];
    const Vector kept = hn::Set(Tag(), station.wins ? 0 : all_ones);
    const Vector own_word = hn::Set(Tag(), static_cast<Word>(station.bit >> 6));
    const Vector own_bit = hn::Set(Tag(), Word{1} << (station.bit & 63));
    Vector lane_words = hn::Iota(Tag(), 0);
    Vector any = hn::Zero(Tag());
    intersect(cat.moves ? (*cat.moves)[number] : std::span<const int>(), source,
              cat.also ? cat.also + number * words : nullptr, cat.fill, words,
              [&](size_t word, Vector common) HWY_ATTR {
                const Vector own = hn::IfThenElseZero(hn::Eq(lane_words, own_word), own_bit);
                const Vector free = hn::AndNot(own, hn::And(kept, load(open_above + word)));
                const Vector safe =
                    hn::And(hn::OrAnd(load(food + word), common, load(safe_above + word)), free);
                store(free, open + word);
                store(safe, held + word);
                any = hn::Or(any, safe);
                lane_words = hn::Add(lane_words, hn::Set(Tag(), lanes()));
              });
    if (emptied < 0 && hn::AllTrue(Tag(), hn::Eq(any, hn::Zero(Tag())))) emptied = number;
    open += words;
    held += words;
  }
  return emptied;
}

int move_last_cat(const LastCat& cat) {
  return with_row_words(cat.layout.mouse().words(),
                        [&](auto words) HWY_ATTR { return move_last_cat_in(cat, words); });
}

/// A mask stops any bit from crossing between rows, so a batch is shifted as one long set.
void shift_batch(const MouseTurn& turn) {
  const size_t count = turn.rows * turn.mouse.words();
  const size_t mask_words = turn.mouse.batch_words();
  const std::span<const int> offsets = turn.mouse.offsets();
  for (size_t word = 0; word < count; word += 4 * lanes()) {
    Vector first = load(turn.food + word);
    Vector second = load(turn.food + word + lanes());
    Vector third = load(turn.food + word + 2 * lanes());
    Vector fourth = load(turn.food + word + 3 * lanes());
    const Word* mask = turn.mouse.offset_masks() + word;
    const auto gather = [&](auto shifted) HWY_ATTR {
      first = hn::OrAnd(first, shifted(0), load(mask));
      second = hn::OrAnd(second, shifted(lanes()), load(mask + lanes()));
      third = hn::OrAnd(third, shifted(2 * lanes()), load(mask + 2 * lanes()));
      fourth = hn::OrAnd(fourth, shifted(3 * lanes()), load(mask + 3 * lanes()));
    };
    for (const int offset : offsets) {
      const Word* const from = turn.held + word + (offset >> 6);
      const int bits = offset & 63;
      if (bits == 0) {
        gather([&](size_t at) HWY_ATTR { return load(from + at); });
      } else {
        gather([&](size_t at) HWY_ATTR {
          return hn::Or(hn::ShiftRightSame(load(from + at), bits),
                        hn::ShiftLeftSame(load(from + at + 1), word_bits - bits));
        });
      }
      mask += mask_words;
    }
    const auto finish = [&](Vector moved, size_t at) HWY_ATTR {
      store(hn::And(moved, load(turn.open + at)), turn.out + at);
    };
    finish(first, word);
    finish(second, word + lanes());
    finish(third, word + 2 * lanes());
    finish(fourth, word + 3 * lanes());
  }
}

/// Transposes each column of 64 words in a batch of 64 rows, by swapping ever smaller squares.
template <int Side = word_bits / 2>
HWY_INLINE void transpose(Word* batch, size_t words) {
  constexpr Word low = all_ones / ((Word{1} << Side) + 1);
  const size_t run = Side * words;
  for (Word* upper = batch; upper < batch + word_bits * words; upper += 2 * run) {
    Word* const lower = upper + run;
    size_t word = 0;
    for (; word + lanes() <= run; word += lanes()) {
      const Vector above = load(upper + word);
      const Vector below = load(lower + word);
      const Vector swap = hn::And(hn::Xor(hn::ShiftRight<Side>(above), below), hn::Set(Tag(), low));
      store(hn::Xor(above, hn::ShiftLeft<Side>(swap)), upper + word);
      store(hn::Xor(below, swap), lower + word);
    }
    for (; word < run; ++word) {
      const Word swap = (upper[word] >> Side ^ lower[word]) & low;
      upper[word] ^= swap << Side;
      lower[word] ^= swap;
    }
  }
  if constexpr (Side > 1) transpose<Side / 2>(batch, words);
}

void transpose_batch(const MouseTurn& turn) {
  const size_t words = turn.mouse.words();
  const MoveLists& moves = turn.mouse.moves();
  const auto word_of = [&](size_t bit) { return bit % word_bits * words + bit / word_bits; };
  transpose(turn.held, words);
  for (int from = 0; from < moves.size(); ++from) {
    Word rows = 0;
    for (const int to : moves[from]) rows |= turn.held[word_of(to)];
    turn.out[word_of(from)] = rows;
  }
  transpose(turn.out, words);
  for (size_t word = 0; word < turn.rows * words; word += lanes()) {
    const Vector moved = hn::Or(load(turn.out + word), load(turn.food + word));
    store(hn::And(moved, load(turn.open + word)), turn.out + word);
  }
}

void move_mouse(const MouseTurn& turn) {
  if (turn.mouse.offsets().empty()) return transpose_batch(turn);
  shift_batch(turn);
}

HWY_INLINE bool has_any(Vector vector, Word tail) {
  return !hn::AllTrue(Tag(), hn::Eq(hn::Or(vector, hn::Set(Tag(), tail)), hn::Zero(Tag())));
}

/// Intersects `in` into `out`. True if that takes any place out.
HWY_INLINE bool shrink_row(Word* out, const Word* in, size_t words) {
  Vector lost = hn::Zero(Tag());
  size_t word = 0;
  for (; word + lanes() <= words; word += lanes()) {
    lost = hn::Or(lost, hn::AndNot(load(in + word), load(out + word)));
    store(hn::And(load(out + word), load(in + word)), out + word);
  }
  Word lost_in_tail = 0;
  for (; word < words; ++word) {
    lost_in_tail |= out[word] & ~in[word];
    out[word] &= in[word];
  }
  return has_any(lost, lost_in_tail);
}

/// The one whose rows are to be asked for now.
HWY_INLINE int station_ahead(std::span<const int> stations, size_t index) {
  constexpr size_t lead = 12;
  return stations[std::min(index + lead, stations.size() - 1)];
}

void fold_sparsely(const SparseFold& fold) {
  const size_t words = fold.words;
  Word* out = fold.out;
  for (size_t index = 0; index < fold.stations.size(); ++index) {
    const int ahead = station_ahead(fold.stations, index);
    for (const int move : fold.moves) prefetch_row(fold.in + pair_row(ahead, move) * words, words);
    const int station = fold.stations[index];
    const auto source = [&](int move) { return fold.in + pair_row(station, move) * words; };
    intersect(fold.moves, source, nullptr, all_ones, words,
              [&](size_t word, Vector common) HWY_ATTR { store(common, out + word); });
    out += words_for(fold.words * word_bits);
  }
}

void move_last_cat_sparsely(const SparseLastCat& cat) {
  const size_t words = cat.words;
  const auto source = [in = cat.in](int move) { return in[move]; };
  for (size_t index = 0; index < cat.stations.size(); ++index) {
    prefetch_row(cat.held + station_ahead(cat.stations, index) * words, words);
    const unsigned station = cat.stations[index];
    intersect(cat.moves[station], source, nullptr, all_ones, words,
              [spare = cat.spare](size_t word, Vector common)
                  HWY_ATTR { store(common, spare + word); });
    const bool shrank = shrink_row(cat.held + station * words, cat.spare, words);
    cat.shrunk[station / word_bits] |= Word{shrank} << station % word_bits;
  }
}

/// False if the row is empty.
HWY_INLINE bool copy_row(Word* out, const Word* in, size_t words) {
  Vector any = hn::Zero(Tag());
  size_t word = 0;
  for (; word + lanes() <= words; word += lanes()) {
    any = hn::Or(any, load(in + word));
    store(load(in + word), out + word);
  }
  Word any_in_tail = 0;
  for (; word < words; ++word) any_in_tail |= out[word] = in[word];
  return has_any(any, any_in_tail);
}

int move_scattered_mouse(const ScatteredTurn& turn) {
  const MouseTurn& batch = turn.batch;
  const size_t words = batch.mouse.words();
  for (int index = 0; index < batch.rows; ++index) {
    if (const size_t ahead = index + batch.rows; ahead < turn.rows.size()) {
      prefetch_row(turn.held + turn.rows[ahead] * words, words);
      prefetch_row(turn.table + turn.rows[ahead] * words, words);
    }
    const size_t first = turn.rows[index] * words;
    if (!copy_row(batch.held + index * words, turn.held + first, words)) return index;
  }
  move_mouse(batch);
  for (int index = 0; index < batch.rows; ++index) {
    const size_t row = turn.rows[index];
    const bool shrank = shrink_row(turn.table + row * words, batch.out + index * words, words);
    turn.changed[row / word_bits] |= Word{shrank} << row % word_bits;
  }
  return -1;
}

constexpr TableKernels compiled{fold,          move_last_cat,          move_mouse,
                                fold_sparsely, move_last_cat_sparsely, move_scattered_mouse};

}  // namespace
}  // namespace catmouse::pursuit::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace catmouse::pursuit {

const TableKernels& table_kernels() { return CATMOUSE_DISPATCH(compiled); }

}  // namespace catmouse::pursuit
#endif
