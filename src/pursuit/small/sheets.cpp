#include "pursuit/small/sheets.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/vector_dispatch.hpp"
#include "pursuit/small/sheet_layout.hpp"

// Highway includes this file again for each target.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "pursuit/small/sheets.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace catmouse::pursuit::sheets::HWY_NAMESPACE {
namespace {

namespace hn = hwy::HWY_NAMESPACE;

using Tag = hn::CappedTag<Byte, sizeof(SheetTile)>;
using Vector = hn::Vec<Tag>;
using Strip = Bytes<strip_bytes>;
using std::size_t;

/// An index that look_up() answers with 0.
constexpr Byte no_lane = 0x80;

HWY_INLINE int lanes() { return static_cast<int>(hn::Lanes(Tag())); }
HWY_INLINE Vector each(unsigned value) { return hn::Set(Tag(), static_cast<Byte>(value)); }
HWY_INLINE Vector load(const Byte* bytes) { return hn::LoadU(Tag(), bytes); }
HWY_INLINE void store(Vector vector, Byte* bytes) { hn::StoreU(vector, Tag(), bytes); }
HWY_INLINE auto is_zero(Vector vector) { return hn::Eq(vector, each(0)); }
HWY_INLINE Vector low_half(Vector vector) { return hn::And(vector, each(15)); }
HWY_INLINE Vector high_half(Vector vector) { return hn::ShiftRight<4>(vector); }

// A vector stands for the bytes from `at` of a band: two strips, one strip, or a single byte.

/// The strip, wherever the band has one.
HWY_INLINE Vector repeat(const Byte* strip, int at) {
  return hn::LoadDup128(Tag(), strip + at % strip_bytes);
}

/// For each byte of a band, the one in the same strip that its index names.
HWY_INLINE Vector look_up(const Byte* band, int at, Vector indices) {
#if HWY_TARGET == HWY_SCALAR
  const Byte index = hn::GetLane(indices);
  return each(index < no_lane ? band[at - at % strip_bytes + index] : 0);
#else
  return hn::TableLookupBytesOr0(load(band + at), indices);
#endif
}

/// For each bit of a nibble, a strip that names no lane for the nibbles that have that bit.
constexpr auto unless_bit = [] {
  std::array<Strip, 4> strips{};
  for (int bit = 0; bit < 4; ++bit) {
    for (int nibble = 0; nibble < strip_bytes; ++nibble) {
      strips[bit][nibble] = (nibble >> bit & 1) != 0 ? no_lane : 0;
    }
  }
  return strips;
}();

/// The moves of the last cat and of the mouse, on a board of up to `8 * Strips` places.
template <int Strips>
class Moves {
 public:
  static constexpr int bands = bands_for(Strips * strip_bits);
  static constexpr int band_bytes = band_bytes_for(bands);
  static constexpr int sheet_bytes = bands * band_bytes;
  using Band = Bytes<band_bytes>;
  using Sheet = Bytes<sheet_bytes>;

  Moves(const SmallBoard& board, SmallRules rules) {
    const Sheet steps = sheet_of(board.cat_steps, 0);
    for (int band = 0; band < bands; ++band) {
      mark_lanes(band, board.places());
      list_shuffles(band, &steps[band * band_bytes], rules.cat_pass);
    }
    Word movable = 0;
    for (const Word sources : board.mouse_sources) movable |= sources;
    list_escapes(sheet_of(board.mouse_sources, rules.mouse_pass ? ~Word{0} : ~movable));
  }

  /// Where the last cat has caught the mouse, or one of the two is off the board.
  HWY_INLINE Vector ended(int band, int at) const { return load(&ended_[band * band_bytes + at]); }

  /// The wins in a sheet that the last cat can step to.
  HWY_INLINE Vector after_step(const Byte* sheet, int band, int at) const {
    Vector wins = each(0);
    for (int index = 0; index < shuffle_counts_[band]; ++index) {
      const Vector lanes = repeat(shuffles_[band][index].data(), at);
      wins = hn::Or(wins, look_up(sheet + (bands == 1 ? 0 : sources_[band][index]), at, lanes));
    }
    return wins;
  }

  /// Those that it can stay on, since it may pass or has no step.
  HWY_INLINE Vector after_stay(const Byte* sheet, int band, int at) const {
    return hn::And(load(sheet + band * band_bytes + at), repeat(stays_[band].data(), at));
  }

  /// The places from which each of the mouse's moves leads to one of a band's wins.
  HWY_INLINE Vector trapped(const Band& wins, int at) const {
    Vector escapes = each(0);
    for (int strip = 0; strip < Strips; ++strip) {
      const Vector won = repeat(&wins[strip * strip_bytes], at);
      escapes =
          hn::Or(escapes, hn::Or(look_up(escapes_[2 * strip].data(), at, low_half(won)),
                                 look_up(escapes_[2 * strip + 1].data(), at, high_half(won))));
    }
    return hn::Not(escapes);
  }

  /// The first place of the last cat from which it wins wherever the mouse is, or -1.
  HWY_INLINE int cornering_place(const Band& wins, int band) const {
    for (int at = 0; at < strip_bytes; at += lanes()) {
      Vector all = repeat(on_board_[band].data(), at);
      for (int strip = 0; strip < Strips; ++strip) {
        all = hn::And(all, repeat(&wins[strip * strip_bytes], at));
      }
      const auto lane = static_cast<int>(hn::FindFirstTrue(Tag(), hn::Eq(all, each(0xff))));
      if (lane >= 0) return band * strip_bytes + at + lane;
    }
    return -1;
  }

 private:
  /// Each place's set in its lane, and the place itself if it is among `with_own`.
  static Sheet sheet_of(std::span<const Word> sets, Word with_own) {
    Sheet sheet{};
    for (size_t place = 0; place < sets.size(); ++place) {
      const Word set = sets[place] | (with_own & Word{1} << place);
      Byte* const lane = &sheet[place / strip_bytes * band_bytes + place % strip_bytes];
      for (int strip = 0; strip < Strips; ++strip) {
        lane[strip * strip_bytes] = static_cast<Byte>(set >> (strip * strip_bits));
      }
    }
    return sheet;
  }

  void mark_lanes(int band, int places) {
    for (int at = 0; at < band_bytes; at += lanes()) {
      const Vector lane = low_half(hn::Iota(Tag(), static_cast<Byte>(at)));
      const Vector on_board =
          hn::VecFromMask(Tag(), hn::Lt(hn::Add(lane, each(band * strip_bytes)), each(places)));
      const Vector mouse =
          hn::Or(load(&mouse_on_last_cat[band][at]), load(&mouse_beyond[places][at]));
      store(hn::Or(mouse, hn::Not(on_board)), &ended_[band * band_bytes + at]);
      if (at < strip_bytes) store(on_board, &on_board_[band][at]);
    }
  }

  /// The `j`th shuffle from a band names, in each lane, that place's `j`th step into the band.
  void list_shuffles(int band, const Byte* steps, bool may_pass) {
    int count = 0;
    for (int at = 0; at < strip_bytes; at += lanes()) store(each(0xff), &stays_[band][at]);
    for (int source = 0; source < bands; ++source) {
      Bytes<32> low;
      Bytes<32> high;
      for (int at = 0; at < strip_bytes; at += lanes()) {
        store(repeat(steps + 2 * source * strip_bytes, at), &low[at]);
        store(repeat(steps + (2 * source + 1) * strip_bytes, at), &high[at]);
        const auto is_stuck = is_zero(hn::Or(load(&low[at]), load(&high[at])));
        if (!may_pass)
          store(hn::IfThenElseZero(is_stuck, load(&stays_[band][at])), &stays_[band][at]);
      }
      while (take_lowest(low, high, shuffles_[band][count])) {
        sources_[band][count++] = source * band_bytes;
      }
    }
    shuffle_counts_[band] = count;
  }

  /// Takes the lowest place out of each lane's set of 16. False if all were empty.
  HWY_INLINE static bool take_lowest(Bytes<32>& low, Bytes<32>& high, Bytes<32>& taken) {
    bool any = false;
    for (int at = 0; at < strip_bytes; at += lanes()) {
      const auto from_high = is_zero(load(&low[at]));
      const Vector set = hn::IfThenElse(from_high, load(&high[at]), load(&low[at]));
      const Vector less = hn::Sub(set, each(1));
      const Vector lane = hn::Add(hn::PopulationCount(hn::AndNot(set, less)),
                                  hn::IfThenElseZero(from_high, each(strip_bits)));
      store(hn::IfThenElse(is_zero(set), each(no_lane), lane), &taken[at]);
      store(hn::And(load(&low[at]), less), &low[at]);
      store(hn::IfThenElse(from_high, hn::And(set, less), load(&high[at])), &high[at]);
      any = any || !hn::AllTrue(Tag(), is_zero(set));
    }
    return any;
  }

  void list_escapes(const Sheet& sources) {
    for (int nibble = 0; nibble < 2 * Strips; ++nibble) {
      for (int at = 0; at < band_bytes; at += lanes()) {
        Vector escapes = each(0);
        for (int bit = 0; bit < 4; ++bit) {
          const int place = 4 * nibble + bit;
          const Vector lane = hn::Or(each(place % strip_bytes), repeat(unless_bit[bit].data(), at));
          escapes = hn::Or(escapes, look_up(&sources[place / strip_bytes * band_bytes], at, lane));
        }
        store(escapes, &escapes_[nibble][at]);
      }
    }
  }

  // Strips are kept in a vector's room, so that one can be stored there. All of this is written
  // before it is read, and clearing it first would take longer than many a search.
  Sheet ended_;
  std::array<Bytes<32>, bands> on_board_;
  std::array<Bytes<32>, bands> stays_;
  std::array<std::array<Bytes<32>, bands * strip_bytes + 1>, bands> shuffles_;
  /// Where in a sheet the band lies that each shuffle reads.
  std::array<std::array<int, bands * strip_bytes>, bands> sources_;
  std::array<int, bands> shuffle_counts_;
  /// For each 4 places, and each set of them that is won, the places with a move to one that is
  /// not.
  std::array<Band, 2 * Strips> escapes_;
};

/// Passes over a table of the cats' wins with the mouse to move. Each looks a round further ahead.
template <int Strips>
class Search {
 public:
  explicit Search(const SheetSearch& search)
      : moves_(search.board, search.rules), steps_(search.board.cat_steps), rules_(search.rules) {}

  std::optional<SheetWin> win(int cats, bool counts_rounds, std::vector<SheetTile>& scratch) {
    lay_out(cats, counts_rounds, scratch);
    if (counts_rounds && !rules_.mouse_pass) {
      // A mouse that has to step onto a cat is caught in the same round.
      std::fill_n(in_, sheets_for(others_) * sheet_bytes, 0);
      pass();
    } else {
      mark_captures(others_, places(), out_, Band{});
    }
    // A verdict has one table, so that later sheets build on the earlier ones' new wins.
    for (int rounds = 1;; ++rounds) {
      std::swap(in_, out_);
      if (pass()) return SheetWin{cats, rounds, start()};
      if (hn::AllTrue(Tag(), is_zero(load(changes_.data())))) return std::nullopt;
    }
  }

 private:
  using Band = typename Moves<Strips>::Band;
  using Sheet = typename Moves<Strips>::Sheet;
  static constexpr int bands = Moves<Strips>::bands;
  static constexpr int band_bytes = Moves<Strips>::band_bytes;
  static constexpr int sheet_bytes = Moves<Strips>::sheet_bytes;

  int places() const { return static_cast<int>(steps_.size()); }
  size_t sheets_for(int cats) const { return placements_below[cats][places()]; }

  Word options(int place) const {
    const Word steps = steps_[place];
    return rules_.cat_pass || steps == 0 ? steps | Word{1} << place : steps;
  }

  void lay_out(int cats, bool counts_rounds, std::vector<SheetTile>& scratch) {
    others_ = cats - 1;
    const size_t table = sheets_for(others_);
    size_t sheets = counts_rounds ? 2 * table : table;
    for (int left = 1; left < others_; ++left) sheets += sheets_for(left);
    const size_t tiles = sheets * bands * bands;
    if (scratch.size() < tiles) scratch.resize(tiles);
    in_ = reinterpret_cast<Byte*>(scratch.data());
    out_ = in_ + (counts_rounds ? table * sheet_bytes : 0);
    slices_ = out_ + table * sheet_bytes;
  }

  std::array<Byte, max_cats> start() const {
    std::array<Byte, max_cats> start{};
    std::ranges::copy(placed_, start.begin());
    return start;
  }

  HWY_INLINE static Band with_cat_on(int place, const Band& taken) {
    Band more;
    for (int at = 0; at < band_bytes; at += lanes()) {
      store(hn::Or(load(&taken[at]), load(&mouse_on[place][at])), &more[at]);
    }
    return more;
  }

  HWY_INLINE static void unite(Sheet& all, const Byte* sheet) {
    for (int at = 0; at < sheet_bytes; at += lanes()) {
      store(hn::Or(load(&all[at]), load(sheet + at)), &all[at]);
    }
  }

  /// Unites a table's sheets for some cats and one more on any of the places.
  HWY_INLINE static void unite(Sheet& all, const Byte* table, std::span<const int> placement,
                               Word added) {
    for (; added != 0; added &= added - 1) {
      unite(all, table + sheet_with(placement, std::countr_zero(added)) * sheet_bytes);
    }
  }

  HWY_INLINE Byte* mark_sheet(Byte* out, const Band& taken) const {
    for (int band = 0; band < bands; ++band, out += band_bytes) {
      for (int at = 0; at < band_bytes; at += lanes()) {
        store(hn::Or(moves_.ended(band, at), load(&taken[at])), out + at);
      }
    }
    return out;
  }

  /// Fills in the sheets of that many cats on places below `end`, and returns where they stop.
  Byte* mark_captures(int cats, int end, Byte* out, const Band& taken) const {
    if (cats == 0) return mark_sheet(out, taken);
    for (int place = 0; place < end; ++place) {
      const Band more = with_cat_on(place, taken);
      out = cats == 1 ? mark_sheet(out, more) : mark_captures(cats - 1, place + 1, out, more);
    }
    return out;
  }

  /// True, at once, on finding a start from which the cats win wherever the mouse is.
  bool pass() {
    store(each(0), changes_.data());
    if (others_ == 0) return write(0, in_, Sheet{}, true, Band{});
    return descend({others_, places(), 0, in_, slices_}, Band{});
  }

  /// The sheets that share the places of their higher cats.
  struct Run {
    /// The lower cats, which stand below `end`.
    int cats;
    int end;
    size_t first_sheet;
    /// A table for them, in which the higher cats have moved. Lazy cats have no use for it.
    const Byte* wins;
    /// Room for the lower cats' own such tables.
    Byte* spare;
  };

  /// Moves one cat at a time, from the highest, as the general table does.
  bool descend(const Run& run, const Band& taken) {
    if (run.cats == 1) return rules_.lazy ? write_lazy(run, taken) : write_eager(run, taken);
    const int lower = run.cats - 1;
    Word reached = 0;
    for (int place = 0; place < run.end; ++place) {
      placed_[lower] = place;
      reached |= options(place);
      if (!rules_.lazy) fold(run, options(place), std::bit_width(reached));
      const Run inner{lower, place + 1, run.first_sheet + placements_below[run.cats][place],
                      run.spare, run.spare + sheets_for(lower) * sheet_bytes};
      if (descend(inner, with_cat_on(place, taken))) return true;
    }
    return false;
  }

  /// Takes a cat with those moves out of a run's table, for the others' places below `end`.
  static void fold(const Run& run, Word moves, int end) {
    std::array<int, max_cats> places{};
    const std::span placement(places.data(), run.cats - 1);
    for (size_t sheet = 0; sheet < placements_below[placement.size()][end]; ++sheet) {
      Sheet wins{};
      // With its size known, the commonest case is much quicker.
      if (placement.size() == 1) {
        unite(wins, run.wins, placement.first(1), moves);
      } else {
        unite(wins, run.wins, placement, moves);
      }
      for (int at = 0; at < sheet_bytes; at += lanes()) {
        store(load(&wins[at]), run.spare + sheet * sheet_bytes + at);
      }
      advance(placement);
    }
  }

  bool write_eager(const Run& run, const Band& taken) {
    for (int place = 0; place < run.end; ++place) {
      placed_[0] = place;
      Sheet moved{};
      unite(moved, run.wins, {}, options(place));
      const size_t sheet = run.first_sheet + place;
      if (write(sheet, moved.data(), Sheet{}, true, with_cat_on(place, taken))) return true;
    }
    return false;
  }

  /// Either one of the other cats steps, or the last does. All stay only if they may, or must.
  bool write_lazy(const Run& run, const Band& taken) {
    for (int place = 0; place < run.end; ++place) {
      placed_[0] = place;
      Sheet stepped{};
      Word any_step = steps_[place];
      if (others_ == 1) {
        unite(stepped, in_, {}, any_step);
      } else {
        any_step = unite_lazy_steps(stepped);
      }
      const size_t sheet = run.first_sheet + place;
      const bool may_stay = rules_.cat_pass || any_step == 0;
      if (write(sheet, in_ + sheet * sheet_bytes, stepped, may_stay, with_cat_on(place, taken))) {
        return true;
      }
    }
    return false;
  }

  /// Returns all the places that the other cats can step to.
  Word unite_lazy_steps(Sheet& stepped) const {
    Word any_step = 0;
    std::array<int, max_cats> rest = placed_;
    for (int cat = 0; cat < others_; ++cat) {
      const Word steps = steps_[placed_[cat]];
      unite(stepped, in_, std::span(rest).subspan(1, others_ - 1), steps);
      any_step |= steps;
      rest[cat + 1] = placed_[cat];
    }
    return any_step;
  }

  /// Moves the last cat in `to_move`, adds the wins in `also`, and then moves the mouse.
  HWY_INLINE bool write(size_t sheet, const Byte* to_move, const Sheet& also, bool may_stay,
                        const Band& taken) {
    const Byte* const before = in_ + sheet * sheet_bytes;
    Byte* const after = out_ + sheet * sheet_bytes;
    Vector changes = load(changes_.data());
    for (int band = 0; band < bands; ++band) {
      Band wins;
      for (int at = 0; at < band_bytes; at += lanes()) {
        Vector won = hn::Or(moves_.ended(band, at), load(&taken[at]));
        won = hn::Or(won, load(&also[band * band_bytes + at]));
        if (may_stay) won = hn::Or(won, moves_.after_stay(to_move, band, at));
        store(hn::Or(won, moves_.after_step(to_move, band, at)), &wins[at]);
      }
      if (const int place = moves_.cornering_place(wins, band); place >= 0) {
        placed_[others_] = place;
        return true;
      }
      for (int at = 0; at < band_bytes; at += lanes()) {
        const Vector ended = hn::Or(moves_.ended(band, at), load(&taken[at]));
        const Vector won = hn::Or(ended, moves_.trapped(wins, at));
        changes = hn::Or(changes, hn::Xor(won, load(before + band * band_bytes + at)));
        store(won, after + band * band_bytes + at);
      }
    }
    store(changes, changes_.data());
    return false;
  }

  Moves<Strips> moves_;
  Bytes<32> changes_;
  std::span<const Word> steps_;
  SmallRules rules_;
  /// The cats but for the last, and where they stand, in rising order.
  int others_ = 0;
  std::array<int, max_cats> placed_{};
  Byte* in_ = nullptr;
  Byte* out_ = nullptr;
  Byte* slices_ = nullptr;
};

template <int Strips>
std::optional<SheetWin> first_win(const SheetSearch& wanted, std::vector<SheetTile>& scratch) {
  Search<Strips> search(wanted);
  for (int cats = wanted.least_cats; cats <= wanted.most_cats; ++cats) {
    if (const auto win = search.win(cats, wanted.counts_rounds, scratch)) return win;
  }
  return std::nullopt;
}

std::optional<SheetWin> search(const SheetSearch& wanted, std::vector<SheetTile>& scratch) {
  const int places = wanted.board.places();
  if (places <= 2 * strip_bits) return first_win<2>(wanted, scratch);
  if (places <= 3 * strip_bits) return first_win<3>(wanted, scratch);
  if (places <= 4 * strip_bits) return first_win<4>(wanted, scratch);
  return places <= 6 * strip_bits ? first_win<6>(wanted, scratch) : first_win<8>(wanted, scratch);
}

}  // namespace
}  // namespace catmouse::pursuit::sheets::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace catmouse::pursuit {
namespace sheets {
namespace {

auto& search_in_use() { return CATMOUSE_DISPATCH(search); }

}  // namespace
}  // namespace sheets

std::uint64_t sheet_table_bytes(int places, int cats) {
  const int bands = sheets::bands_for(places);
  return std::uint64_t{sheets::placements_below[cats - 1][places]} * bands * bands *
         sizeof(SheetTile);
}

std::optional<SheetWin> search_sheets(const SheetSearch& search, std::vector<SheetTile>& scratch) {
  return sheets::search_in_use()(search, scratch);
}

}  // namespace catmouse::pursuit
#endif
