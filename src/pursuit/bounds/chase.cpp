#include "pursuit/bounds/chase.hpp"

#include <tsl/robin_map.h>

#include <algorithm>
#include <cstdint>
#include <limits>
#include <string>
#include <utility>

namespace catmouse::pursuit {
namespace {

/// Places as a string, which is short enough to need no allocation and comes with a hash.
using Pack = std::u16string;

/// The distance between every two places, cut off at what a byte holds.
class DistanceTable {
 public:
  using Row = std::span<const std::uint8_t>;
  static constexpr std::uint8_t far = 255;
  static constexpr std::size_t block = 16;

  DistanceTable(const MoveLists& moves, Effort& effort)
      : width_((moves.size() + block - 1) / block * block),
        rows_(width_ * moves.size(), moves.budget()) {
    for (int from = 0; from < moves.size(); ++from) {
      std::ranges::transform(distances_from(moves, from, effort), &rows_[from * width_],
                             [](int distance) { return std::min<int>(distance, far); });
    }
  }

  /// Padded with zeros to whole blocks.
  Row operator[](int from) const { return {&rows_[from * width_], width_}; }
  std::size_t width() const { return width_; }

 private:
  std::size_t width_;
  BudgetVector<std::uint8_t> rows_;
};

class Chaser {
 public:
  Chaser(const MoveLists& moves, Effort& effort)
      : moves_(moves),
        effort_(effort),
        distances_(moves, effort),
        claim_(moves.budget()),
        lead_(distances_.width()) {}

  std::optional<Chase> run(int cats) {
    const Pack start = central_start(cats);
    for (int mouse = 0; mouse < moves_.size(); ++mouse) {
      while (!wins(mouse, start, 0)) {
        if (effort_.is_spent()) return std::nullopt;
      }
    }
    return Chase{unpacked(start), std::move(pounces_)};
  }

 private:
  enum class Status : std::uint8_t { unknown, on_the_line, won };

  /// Of the mouse's and the cats' places.
  struct Note {
    /// With the cats to move.
    Status status = Status::unknown;
    /// How often moving the cats here has led nowhere.
    int failures = 0;
  };

  struct Option {
    int score = 0;
    Pack cats;
  };

  static constexpr int deepest = 80;
  static constexpr std::size_t beam_width = 6;
  static constexpr int area_weight = 4;
  static constexpr int failure_weight = 4;
  static constexpr std::size_t steps_a_look_up = 24;

  static std::vector<int> unpacked(const Pack& cats) { return {cats.begin(), cats.end()}; }

  static Pack sorted(Pack cats) {
    std::ranges::sort(cats);
    return cats;
  }

  /// Each cat in turn goes where it most lowers the sum of squared distances to the nearest cat.
  Pack central_start(int cats) {
    std::vector<std::uint8_t> nearest(distances_.width(), DistanceTable::far);
    Pack start;
    while (std::ssize(start) < cats) {
      std::pair<int, int> best{std::numeric_limits<int>::max(), 0};
      for (int place = 0; place < moves_.size(); ++place) {
        effort_.spend(nearest.size() / 4);
        const DistanceTable::Row row = distances_[place];
        int sum = 0;
        for (std::size_t to = 0; to < row.size(); ++to) {
          const int distance = std::min(nearest[to], row[to]);
          sum += distance * distance;
        }
        best = std::min(best, {sum, place});
      }
      start += static_cast<char16_t>(best.second);
      keep_nearer(nearest, distances_[best.second]);
    }
    return sorted(start);
  }

  static void keep_nearer(std::span<std::uint8_t> nearest, DistanceTable::Row row) {
    for (std::size_t to = 0; to < row.size(); ++to) nearest[to] = std::min(nearest[to], row[to]);
  }

  bool is_attacked(int place, const Pack& cats) const {
    return std::ranges::any_of(cats, [&](int cat) { return distances_[cat][place] <= 1; });
  }

  Note note_of(int mouse, const Pack& cats) {
    effort_.spend(steps_a_look_up);
    const auto found = notes_.find(cats + static_cast<char16_t>(mouse));
    return found == notes_.end() ? Note{} : found->second;
  }

  Note& note_for(int mouse, const Pack& cats) {
    const auto [found, is_new] = notes_.try_emplace(cats + static_cast<char16_t>(mouse));
    // A note, the room that a hash table keeps spare, and perhaps a pounce.
    if (is_new) claim_.add(320 + 12 * cats.size());
    return found.value();
  }

  /// With the cats to move. False says only that this try failed.
  bool wins(int mouse, const Pack& cats, int depth) {
    if (is_attacked(mouse, cats) || note_of(mouse, cats).status == Status::won) return true;
    if (depth == deepest || effort_.is_spent()) return false;
    note_for(mouse, cats).status = Status::on_the_line;
    const Pack to = choose(mouse, cats);
    const bool won = std::ranges::all_of(moves_[mouse], [&](int reply) {
      return is_attacked(reply, to) ||
             (note_of(reply, to).status != Status::on_the_line && wins(reply, to, depth + 1));
    });
    note_for(mouse, cats).status = won ? Status::won : Status::unknown;
    if (won) {
      pounces_.push_back({mouse, unpacked(cats), unpacked(to)});
    } else {
      ++note_for(mouse, to).failures;
    }
    return won;
  }

  /// A move whose replies are all won, or else the best that closes no loop.
  Pack choose(int mouse, const Pack& cats) {
    std::vector<Option> beam{{0, cats}};
    std::optional<Pack> best;
    for (const bool all_placed : {false, true}) {
      for (std::size_t cat = 0; cat < cats.size(); ++cat) {
        beam = with_cat_moved(std::move(beam), mouse, cat, cats[cat], all_placed);
      }
      best.reset();
      for (const Option& option : beam) {
        Pack to = sorted(option.cats);
        const Status status = status_after(mouse, to);
        if (status == Status::won) return to;
        if (status == Status::unknown && !best) best = std::move(to);
      }
    }
    return best.value_or(sorted(beam.front().cats));
  }

  /// Won if all the mouse's replies are, and on the line if any is.
  Status status_after(int mouse, const Pack& cats) {
    effort_.spend(moves_[mouse].size());
    Status worst = Status::won;
    for (const int reply : moves_[mouse]) {
      if (is_attacked(reply, cats)) continue;
      const Status status = note_of(reply, cats).status;
      if (status == Status::on_the_line) return status;
      if (status == Status::unknown) worst = status;
    }
    return worst;
  }

  /// One step of a beam search, best first. Until all the cats have been placed once, the later
  /// ones are left out of the score.
  std::vector<Option> with_cat_moved(std::vector<Option> beam, int mouse, std::size_t cat,
                                     char16_t from, bool all_placed) {
    std::vector<Option> next;
    for (auto option = beam.begin(); option != beam.end(); ++option) {
      option->cats[cat] = from;
      if (std::ranges::find(beam.begin(), option, option->cats, &Option::cats) != option) continue;
      Pack others = all_placed ? option->cats : option->cats.substr(0, cat);
      vary(mouse, option->cats, cat, others.erase(cat, 1), next);
    }
    return next;
  }

  /// Offers the beam each move of one cat, with the others as they are. A score counts the places
  /// that the mouse reaches before any cat, and the cats' distances from it.
  void vary(int mouse, Pack cats, std::size_t cat, const Pack& others, std::vector<Option>& beam) {
    const DistanceTable::Row from_mouse = distances_[mouse];
    const int others_distance = measure_lead(mouse, others);
    const auto steps = moves_[cats[cat]];
    effort_.spend((steps.size() + cats.size()) * (lead_.size() / DistanceTable::block / 2 + 4));
    for (const int step : steps) {
      int score = area_weight * area_against(step) + others_distance + from_mouse[step];
      if (beam.size() == beam_width && score >= beam.back().score) continue;
      cats[cat] = static_cast<char16_t>(step);
      score += failure_weight * note_of(mouse, sorted(cats)).failures;
      effort_.spend(steps_a_look_up);
      beam.insert(std::ranges::upper_bound(beam, score, {}, &Option::score), {score, cats});
      if (beam.size() > beam_width) beam.pop_back();
    }
  }

  /// Sets the lead against some cats, and returns their distances from the mouse.
  int measure_lead(int mouse, const Pack& cats) {
    const std::span<std::uint8_t> lead = lead_;
    const DistanceTable::Row from_mouse = distances_[mouse];
    std::ranges::fill(lead, DistanceTable::far);
    int sum = 0;
    for (const int cat : cats) {
      keep_nearer(lead, distances_[cat]);
      sum += from_mouse[cat];
    }
    for (std::size_t to = 0; to < lead.size(); ++to) {
      const std::uint8_t arrival = std::max<std::uint8_t>(from_mouse[to], 1);
      lead[to] = arrival < lead[to] ? arrival : DistanceTable::far;
    }
    return sum;
  }

  int area_against(int cat) const {
    const DistanceTable::Row row = distances_[cat];
    std::uint16_t area = 0;
    for (std::size_t to = 0; to < row.size(); ++to) area += lead_[to] < row[to] ? 1 : 0;
    return area;
  }

  const MoveLists& moves_;
  Effort& effort_;
  DistanceTable distances_;
  MemoryClaim claim_;
  /// When the mouse gets to each place, or `far` if one of the other cats is there as soon.
  std::vector<std::uint8_t> lead_;
  tsl::robin_map<Pack, Note> notes_;
  std::vector<Pounce> pounces_;
};

}  // namespace

std::optional<Chase> find_chase(const MoveLists& moves, int cats, Effort& effort) {
  constexpr int most_places = 1 << 13;
  const auto measuring = static_cast<std::int64_t>(moves.move_count()) * moves.size();
  if (moves.size() > most_places || measuring > effort.left()) return std::nullopt;
  return Chaser(moves, effort).run(cats);
}

}  // namespace catmouse::pursuit
