#include "duel/win_log.hpp"

#include <algorithm>

namespace catmouse::duel {

void WinLog::record(const Wins& wins) {
  auto& [first_level, later] = rows_[index_of(wins.row)];
  if (first_level == 0) {
    first_level = wins.level;
    return;
  }
  const auto added = std::count_if(wins.cells + wins.range.begin, wins.cells + wins.range.end,
                                   [](Word cells) { return cells != 0; });
  if (later.size() + added > later.capacity()) later.reserve(later.size() * 3 / 2 + added);
  for (int word = wins.range.begin; word < wins.range.end; ++word) {
    if (wins.cells[word] != 0) later.push_back({wins.cells[word], word, wins.level});
  }
}

int WinLog::level_of(Row row, int cat_index) const {
  const auto& [first_level, later] = rows_[index_of(row)];
  const auto found = std::ranges::find_if(later, [&](const Entry& entry) {
    return entry.word == cat_index / word_bits && (entry.cells & bit_of(cat_index)) != 0;
  });
  return found == later.end() ? first_level : found->level;
}

void WinLog::write_levels(Row row, std::span<const Word> won, std::span<int> levels) const {
  const History& history = rows_[index_of(row)];
  const auto write = [&](const Entry& entry) {
    for_each_bit(entry.cells, [&](int bit) { levels[entry.word * word_bits + bit] = entry.level; });
  };
  for (int word = 0; word < std::ssize(won); ++word) write({won[word], word, history.first_level});
  std::ranges::for_each(history.later, write);
}

}  // namespace catmouse::duel
