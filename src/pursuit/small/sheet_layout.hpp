#pragma once

/// Where things are in a table of sheets.
///
/// A *strip* is 16 bytes, one for each of 16 places of the last cat, with a bit for each of 8
/// places of the mouse. A *band* is the strips of the same 16 places, and a sheet is its bands:
///
///                      mouse on 0-7   8-15     16-23    24-31
///     last cat on  0-15    [strip]  [strip]  [strip]  [strip]     band 0
///                 16-31    [strip]  [strip]  [strip]  [strip]     band 1
///
/// Sheets are in the order of table/placements.hpp.

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "catmouse/pursuit.hpp"
#include "core/cell_set.hpp"

namespace catmouse::pursuit::sheets {

using Byte = std::uint8_t;

inline constexpr int strip_bytes = 16;
inline constexpr int strip_bits = 8;
inline constexpr int most_bands = word_bits / strip_bytes;

constexpr int bands_for(int places) { return (places + strip_bytes - 1) / strip_bytes; }
constexpr int band_bytes_for(int bands) { return 2 * bands * strip_bytes; }

template <std::size_t Size>
struct alignas(32) Bytes : std::array<Byte, Size> {};

using WidestBand = Bytes<band_bytes_for(most_bands)>;

/// `Count` bands, with the mouse on `places_of(band, lane)` in each lane.
template <int Count>
constexpr std::array<WidestBand, Count> bands_with(auto places_of) {
  std::array<WidestBand, Count> bands{};
  for (int band = 0; band < Count; ++band) {
    for (int at = 0; at < band_bytes_for(most_bands); ++at) {
      const Word places = places_of(band, at % strip_bytes);
      bands[band][at] = static_cast<Byte>(places >> (at / strip_bytes * strip_bits));
    }
  }
  return bands;
}

/// The mouse on one place, wherever the last cat is.
inline constexpr auto mouse_on =
    bands_with<word_bits>([](int place, int) { return bit_of(place); });
/// The mouse past the end of a board of so many places.
inline constexpr auto mouse_beyond = bands_with<word_bits + 1>(
    [](int places, int) { return places < word_bits ? ~Word{0} << places : 0; });
/// The mouse on the last cat's place, for each band of a sheet.
inline constexpr auto mouse_on_last_cat =
    bands_with<most_bands>([](int band, int lane) { return bit_of(band * strip_bytes + lane); });

/// `placements_below[cats][place]` placements of that many cats use only places below that one.
inline constexpr auto placements_below = [] {
  std::array<std::array<std::uint32_t, word_bits + 1>, max_cats> counts{};
  counts[0].fill(1);
  for (int cats = 1; cats < max_cats; ++cats) {
    for (int place = 1; place <= word_bits; ++place) {
      counts[cats][place] = counts[cats][place - 1] + counts[cats - 1][place];
    }
  }
  return counts;
}();

/// The sheet for some cats, in rising order, and one more.
inline std::size_t sheet_with(std::span<const int> placement, int added) {
  std::size_t sheet = 0;
  for (std::size_t cat = 0; cat < placement.size(); ++cat) {
    sheet += placements_below[cat + 1][std::min(placement[cat], added)];
    added = std::max(placement[cat], added);
  }
  return sheet + placements_below[placement.size() + 1][added];
}

/// Steps to the placement of the next sheet.
inline void advance(std::span<int> placement) {
  std::size_t cat = 0;
  for (; cat + 1 < placement.size() && placement[cat] == placement[cat + 1]; ++cat) {
    placement[cat] = 0;
  }
  ++placement[cat];
}

}  // namespace catmouse::pursuit::sheets
