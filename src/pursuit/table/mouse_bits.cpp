#include "pursuit/table/mouse_bits.hpp"

#include <algorithm>
#include <numeric>
#include <optional>
#include <utility>

namespace catmouse::pursuit {
namespace {

/// A batch to be shifted is about this long, so that its masks stay in the nearest cache.
constexpr int shifted_batch_words = 128;

int whole_words(int bits) { return (bits + word_bits - 1) / word_bits; }

/// The rectangle around some cells of a grid.
struct Box {
  Cell corner;
  Size size;
};

/// With a bit for every cell of their box, walls included, each of a shape's moves has one offset.
/// None on a graph, or if that would waste too much of a row.
std::optional<Box> box_for(const Arena& arena, std::span<const int> places) {
  const auto* grid = std::get_if<Grid>(&arena.board);
  constexpr int longest_shifted_jump = 4;
  if (!grid || arena.mouse_moves.jump_length() > longest_shifted_jump) return std::nullopt;
  const Size whole = grid->size();
  Cell first = whole.cell_at(places.front());
  Cell last = whole.cell_at(places.back());
  for (const int place : places) {
    first.col = std::min(first.col, place % whole.cols);
    last.col = std::max(last.col, place % whole.cols);
  }
  const Size size{last.row - first.row + 1, last.col - first.col + 1};
  const int dense = whole_words(static_cast<int>(places.size()));
  if (whole_words(size.cell_count()) > dense + dense * 2 / 3) return std::nullopt;
  return Box{first, size};
}

/// The moves' different offsets when each place has that bit; nothing if there are over `most`.
std::vector<int> offsets_of(const MoveLists& moves, std::span<const int> bits, std::size_t most) {
  std::vector<int> offsets;
  for (int from = 0; from < moves.size(); ++from) {
    for (const int to : moves[from]) {
      const int offset = bits[to] - bits[from];
      const auto slot = std::ranges::lower_bound(offsets, offset);
      if (slot != offsets.end() && *slot == offset) continue;
      if (offsets.size() == most) return {};
      offsets.insert(slot, offset);
    }
  }
  return offsets;
}

}  // namespace

int row_words(const Arena& arena, std::span<const int> places) {
  const auto box = box_for(arena, places);
  return whole_words(box ? box->size.cell_count() : static_cast<int>(places.size()));
}

MouseBits::MouseBits(const Arena& arena, std::span<const int> places, Budget& budget)
    : places_(places.begin(), places.end(), budget),
      words_(row_words(arena, places)),
      moves_(arena, Side::mouse, places, budget),
      bits_(places.size()),
      masks_(budget),
      everywhere_(words_for(words_ * word_bits)),
      food_(everywhere_.size()) {
  if (const auto box = box_for(arena, places)) {
    std::ranges::transform(places, bits_.begin(), [&](int place) {
      const Cell cell = std::get<Grid>(arena.board).size().cell_at(place);
      return box->size.index_of({cell.row - box->corner.row, cell.col - box->corner.col});
    });
    choose_shifts(offsets_of(moves_, bits_, moves_.move_count()));
  } else {
    // Measured: transposing costs as much as 20 shifts, and each move from a place as 2 more.
    const std::size_t most = 20 + 2 * moves_.move_count() / places.size();
    std::iota(bits_.begin(), bits_.end(), 0);
    std::vector<int> offsets = offsets_of(moves_, bits_, most);
    if (offsets.empty()) {
      std::vector<int> by_distance = inverse_of(moves_.breadth_first_order());
      offsets = offsets_of(moves_, by_distance, most);
      if (!offsets.empty()) bits_ = std::move(by_distance);
    }
    if (!offsets.empty()) choose_shifts(std::move(offsets));
  }
  for (const int bit : bits_) insert(everywhere_.data(), bit);
  for (const int place : arena.food) {
    if (const int bit = bit_at(place); bit >= 0) insert(food_.data(), bit);
  }
}

int MouseBits::bit_at(int place) const {
  const int index = index_among(places_, place);
  return index < 0 ? -1 : bits_[index];
}

int MouseBits::batch_words() const {
  constexpr int at_once = 4 * block_words;
  return (batch_rows_ * words_ + at_once - 1) / at_once * at_once;
}

void MouseBits::choose_shifts(std::vector<int> offsets) {
  offsets_ = std::move(offsets);
  batch_rows_ = std::max(1, shifted_batch_words / words_);
  masks_.resize(offsets_.size() * batch_words());
  for (int from = 0; from < moves_.size(); ++from) {
    for (const int to : moves_[from]) {
      const int mask = index_among(offsets_, bits_[to] - bits_[from]);
      insert(&masks_[mask * batch_words()], bits_[from]);
    }
  }
  for (auto mask = masks_.begin(); mask != masks_.end(); mask += batch_words()) {
    for (int word = words_; word < batch_rows_ * words_; ++word) mask[word] = mask[word - words_];
  }
}

}  // namespace catmouse::pursuit
