#include "duel/win_log.hpp"

#include <algorithm>
#include <bit>

#include "duel/worklist.hpp"

namespace catmouse::duel {
namespace {

int directory_words(int words) { return (words + word_bits - 1) / word_bits; }

}  // namespace

WinLog::WinLog(std::size_t rows, int words, Budget& budget)
    : rows_(rows, History{0, BudgetVector<Change>(budget)}, budget) {
  for (int worker = 0; worker < Worklist::workers_for(rows, words, budget); ++worker) {
    pools_.emplace_back(directory_words(words) + words, budget);
  }
}

void WinLog::record(const Wins& wins) {
  auto& [first_level, later] = rows_[index_of(wins.row)];
  if (first_level == 0) {
    first_level = wins.level;
    return;
  }
  const int words = wins.range.size();
  const Word* cells = wins.cells + wins.range.begin;
  WordPool& pool = pools_[wins.worker];
  Word* const packed = pool.take(directory_words(words) + words);
  Word* next = packed + directory_words(words);
  for (int first = 0; first < words; first += word_bits) {
    Word present = 0;
    // No branch, because empty words come in no pattern.
    for (int bit = 0; bit < std::min(word_bits, words - first); ++bit) {
      const Word word = cells[first + bit];
      *next = word;
      next += word != 0 ? 1 : 0;
      present |= Word{word != 0} << bit;
    }
    packed[first / word_bits] = present;
  }
  pool.give_back(packed + directory_words(words) + words - next);
  later.push_back({wins.level, wins.range, packed});
}

Word WinLog::Change::word_at(int word) const {
  const int place = word - range.begin;
  if (place < 0 || place >= range.size() || !contains(packed, place)) return 0;
  int before = std::popcount(packed[place / word_bits] & (bit_of(place) - 1));
  for (int index = 0; index < place / word_bits; ++index) before += std::popcount(packed[index]);
  return packed[directory_words(range.size()) + before];
}

int WinLog::level_of(MouseRow row, int cat_index) const {
  const History& history = rows_[index_of(row)];
  const auto found = std::ranges::find_if(history.later, [&](const Change& change) {
    return (change.word_at(cat_index / word_bits) & bit_of(cat_index)) != 0;
  });
  return found == history.later.end() ? history.first_level : found->level;
}

void WinLog::write_levels(MouseRow row, std::span<const Word> won, std::span<int> levels) const {
  const History& history = rows_[index_of(row)];
  for (int word = 0; word < std::ssize(won); ++word) {
    const auto write = [&](Word cells, int level) {
      for_each_bit(cells, [&](int bit) { levels[word * word_bits + bit] = level; });
    };
    write(won[word], history.first_level);
    for (const Change& change : history.later) write(change.word_at(word), change.level);
  }
}

}  // namespace catmouse::duel
