#include "pursuit/bounds/fence.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <numeric>
#include <tuple>
#include <utility>

#include "core/random.hpp"

namespace catmouse::pursuit {
namespace {

struct Territory {
  BudgetVector<int> places;
  /// Each guard's, in their order along its path.
  std::vector<std::vector<int>> contacts;

  int guards() const { return static_cast<int>(contacts.size()); }
  bool is_lone_contact(int place) const {
    return std::ranges::any_of(contacts,
                               [&](const auto& own) { return own.size() == 1 && own[0] == place; });
  }
  int cats_for(const Guard& guard) const {
    return guards() + (is_lone_contact(guard.places.front()) ? 0 : 1);
  }
  /// The fewest cats with which another guard can be set.
  int cats_to_go_on() const {
    const auto is_lone = [](const auto& own) { return own.size() == 1; };
    return guards() + (std::ranges::any_of(contacts, is_lone) ? 0 : 1);
  }
};

/// A guard, and what it leaves to the mouse.
struct Split {
  Guard guard;
  std::vector<Territory> pieces;
  /// A guess at the work that is left: the sum of size^1.5 x 3^guards.
  std::uint64_t cost = 0;
};

/// Draws guards at random for a territory, and works out what they leave.
class Surveyor {
 public:
  Surveyor(const MoveLists& moves, Effort& effort)
      : moves_(moves),
        effort_(effort),
        marks_(moves.size(), outside, moves.budget()),
        pull_(moves.size(), moves.budget()),
        sums_(moves.size(), moves.budget()) {}

  /// The best few that so many cats can set and go on from, the best last.
  std::vector<Split> splits_of(const Territory& territory, int cats, int draws) {
    constexpr std::size_t kept = 2;
    std::vector<Split> best;
    for (Guard& guard : guards_for(territory, territory.guards() < cats, draws)) {
      if (effort_.is_spent()) break;
      std::optional<Split> split = split_by(std::move(guard), territory, cats);
      if (!split || std::ranges::count(best, split->cost, &Split::cost) > 0) continue;
      best.push_back(*std::move(split));
      std::ranges::sort(best, std::greater(), &Split::cost);
      if (best.size() > kept) best.erase(best.begin());
      if (best.back().pieces.empty()) break;
    }
    return best;
  }

 private:
  /// How a path chooses among steps that are equally short.
  enum class Habit : std::uint8_t { hug, shun, wander };

  /// A mark is one of these, or else a distance or the index of a piece.
  static constexpr int outside = -1;
  static constexpr int unseen = -2;
  static constexpr int held = -3;

  int any_of(std::span<const int> places) {
    return places[random_.below(static_cast<int>(places.size()))];
  }

  void mark(std::span<const int> places, int value) {
    for (const int place : places) marks_[place] = value;
  }

  std::vector<Guard> guards_for(const Territory& territory, bool has_free_cat, int draws) {
    std::vector<Guard> guards;
    const auto add = [&](std::vector<int> places) {
      guards.push_back({territory.places.front(), std::move(places)});
    };
    std::vector<int> contacts;
    std::vector<int> lone;
    for (const std::vector<int>& own : territory.contacts) {
      contacts.insert(contacts.end(), own.begin(), own.end());
      if (own.size() == 1) lone.push_back(own.front());
    }
    pull_toward(contacts.empty() ? std::vector{any_outskirt(territory)} : contacts, territory);
    for (const int contact : lone) add({contact});
    if (has_free_cat) {
      add({std::ranges::max(territory.places, {}, [&](int each) { return moves_[each].size(); })});
      add({any_of(territory.places)});
      for (const std::vector<int>& own : territory.contacts) {
        if (own.size() == 1) continue;
        measure_from({&own.front(), 1}, territory);
        add(path_to(own.back(), Habit::hug));
        add(path_to(own.back(), Habit::wander));
      }
    }
    const std::vector<int>& starts = has_free_cat ? contacts : lone;
    for (int draw = 0; draw < draws && !effort_.is_spent(); ++draw) {
      const int start = starts.empty() ? any_outskirt(territory) : any_of(starts);
      add(path_to(measure_from({&start, 1}, territory), any_habit()));
      for (int ends = 0; ends < 2 && !contacts.empty(); ++ends) {
        if (const int end = any_of(contacts); end != start) add(path_to(end, any_habit()));
      }
    }
    mark(territory.places, outside);
    mark(contacts, outside);
    return guards;
  }

  int any_outskirt(const Territory& territory) {
    const int place = any_of(territory.places);
    return measure_from({&place, 1}, territory);
  }

  void pull_toward(std::span<const int> places, const Territory& territory) {
    measure_from(places, territory);
    for (const int place : queue_) pull_[place] = marks_[place];
  }

  /// Gives the mark to every unseen place that some lead to, or with a `step` of 1, its distance
  /// from them. They are then the queue.
  void spread(std::span<const int> sources, int value, int step) {
    queue_.assign(sources.begin(), sources.end());
    mark(sources, value);
    std::size_t looks = 0;
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const int from = queue_[next];
      looks += moves_[from].size();
      for (const int to : moves_[from]) {
        if (marks_[to] != unseen) continue;
        marks_[to] = marks_[from] + step;
        queue_.push_back(to);
      }
    }
    effort_.spend(looks);
  }

  /// Marks the distances through the territory, and returns a furthest place.
  int measure_from(std::span<const int> sources, const Territory& territory) {
    clear(territory);
    spread(sources, 0, 1);
    return queue_.back();
  }

  /// From the one place whose distances are marked. All but its ends are in the territory.
  std::vector<int> path_to(int end, Habit habit) {
    std::vector<int> path{end};
    const int start = queue_.front();
    if (habit == Habit::hug) sum_pulls();
    while (path.back() != start) {
      const int place = path.back();
      effort_.spend(2 * moves_[place].size());
      std::tuple best{std::numeric_limits<int>::max(), std::int64_t{0}, 0};
      for (const int next : moves_[place]) {
        const bool joins_two_contacts = next == start && marks_[place] < 0;
        if (marks_[next] < 0 || joins_two_contacts) continue;
        best = std::min(best, {marks_[next], rank_of(next, habit), next});
      }
      path.push_back(std::get<2>(best));
    }
    std::ranges::reverse(path);
    return path;
  }

  Habit any_habit() { return static_cast<Habit>(random_.below(3)); }

  /// For each marked place, the least sum of pulls along a shortest path to it.
  void sum_pulls() {
    for (const int place : queue_) {
      effort_.spend(moves_[place].size());
      std::int64_t least = marks_[place] == 0 ? 0 : std::numeric_limits<std::int64_t>::max();
      for (const int next : moves_[place]) {
        if (marks_[next] >= 0 && marks_[next] < marks_[place]) least = std::min(least, sums_[next]);
      }
      sums_[place] = least + pull_[place];
    }
  }

  std::int64_t rank_of(int place, Habit habit) {
    if (habit == Habit::wander) return random_.below(1 << 16);
    return habit == Habit::hug ? sums_[place] : -pull_[place];
  }

  /// Leaves the territory unseen, and all that touches it outside.
  void clear(const Territory& territory) {
    effort_.spend(territory.places.size() + overhead);
    mark(territory.places, unseen);
    for (const std::vector<int>& own : territory.contacts) mark(own, outside);
  }

  std::optional<Split> split_by(Guard guard, const Territory& territory, int cats) {
    clear(territory);
    Split split{std::move(guard)};
    const std::span<const int> places = split.guard.places;
    const std::span<const int> newest = places.size() == 1 ? moves_[places.front()] : places;
    mark(newest, held);
    for (const int place : territory.places) {
      if (marks_[place] != unseen) continue;
      spread({&place, 1}, static_cast<int>(split.pieces.size()), 0);
      split.pieces.push_back({{queue_.begin(), queue_.end(), moves_.budget()}});
    }
    for (const std::vector<int>& own : territory.contacts) share_out(own, outside, split.pieces);
    share_out(newest, held, split.pieces);
    mark(newest, outside);
    mark(territory.places, outside);
    effort_.spend(split.pieces.size() * overhead);
    for (const Territory& piece : split.pieces) {
      if (piece.cats_to_go_on() > cats) return std::nullopt;
      split.cost += cost_of(piece);
    }
    return split;
  }

  /// Gives each piece, as one guard's contacts, those of the places with that mark that touch it.
  void share_out(std::span<const int> places, int with_mark, std::vector<Territory>& pieces) {
    std::vector<bool> is_guarded(pieces.size());
    for (const int place : places) {
      if (marks_[place] != with_mark) continue;
      effort_.spend(moves_[place].size());
      for (const int next : moves_[place]) {
        const int piece = marks_[next];
        if (piece < 0) continue;
        auto& contacts = pieces[piece].contacts;
        if (!is_guarded[piece]) contacts.emplace_back();
        is_guarded[piece] = true;
        if (contacts.back().empty() || contacts.back().back() != place) {
          contacts.back().push_back(place);
        }
      }
    }
  }

  static std::uint64_t cost_of(const Territory& piece) {
    constexpr int most_guards_counted = 12;
    const std::uint64_t size = piece.places.size();
    auto cost = size * static_cast<std::uint64_t>(std::sqrt(static_cast<double>(size * 256)));
    for (int guard = std::min(piece.guards(), most_guards_counted); guard > 0; --guard) cost *= 3;
    return cost;
  }

  /// The steps that making a list is worth.
  static constexpr std::size_t overhead = 64;

  const MoveLists& moves_;
  Effort& effort_;
  Random random_{1};
  /// Between calls, every place is outside.
  BudgetVector<int> marks_;
  /// A path that hugs keeps to the places where this is least.
  BudgetVector<int> pull_;
  BudgetVector<std::int64_t> sums_;
  std::vector<int> queue_;
};

/// One depth-first try at a fence. It keeps its own stack, since a board can be long.
class FenceSearch {
 public:
  FenceSearch(Surveyor& surveyor, int cats, int draws)
      : surveyor_(surveyor), cats_(cats), draws_(draws) {}

  std::optional<Fence> run(Territory whole, int setbacks, const Effort& effort) {
    enter(std::move(whole));
    while (!frames_.empty() && !effort.is_spent()) {
      Frame& frame = frames_.back();
      if (frame.splits.empty()) {
        frames_.pop_back();
        if (frames_.empty() || --setbacks < 0) return std::nullopt;
        frames_.back().splits.pop_back();
        set_guard();
      } else if (auto& pieces = frame.splits.back().pieces; pieces.empty()) {
        frames_.pop_back();
      } else {
        Territory piece = std::move(pieces.back());
        pieces.pop_back();
        enter(std::move(piece));
      }
    }
    return frames_.empty() ? std::optional(std::move(fence_)) : std::nullopt;
  }

 private:
  struct Frame {
    /// Only its contacts are kept.
    Territory territory;
    /// The last is being tried.
    std::vector<Split> splits;
    /// The fence as it was before.
    std::size_t guards;
    int cats;
  };

  void enter(Territory territory) {
    // The first guard is left nearly to chance, so that tries differ.
    std::vector<Split> splits = surveyor_.splits_of(territory, cats_, frames_.empty() ? 1 : draws_);
    territory.places = BudgetVector<int>(territory.places.get_allocator());
    frames_.push_back({std::move(territory), std::move(splits), fence_.guards.size(), fence_.cats});
    set_guard();
  }

  void set_guard() {
    Frame& frame = frames_.back();
    if (frame.splits.empty()) return;
    Split& split = frame.splits.back();
    fence_.cats = std::max(frame.cats, frame.territory.cats_for(split.guard));
    fence_.guards.resize(frame.guards);
    fence_.guards.push_back(std::move(split.guard));
    // The hardest piece goes first, so that a failure comes soon.
    std::ranges::stable_sort(split.pieces, {}, [](const auto& each) { return each.places.size(); });
  }

  Surveyor& surveyor_;
  int cats_;
  int draws_;
  std::vector<Frame> frames_;
  Fence fence_;
};

}  // namespace

std::optional<Fence> find_fence(const MoveLists& moves, int cats, Effort& effort) {
  Territory whole{BudgetVector<int>(moves.size(), moves.budget())};
  std::iota(whole.places.begin(), whole.places.end(), 0);
  Surveyor surveyor(moves, effort);
  for (int attempt = 0; !effort.is_spent(); ++attempt) {
    const int draws = 2 << attempt % 3;
    const int setbacks = 32 + 8 * attempt;
    if (auto fence = FenceSearch(surveyor, cats, draws).run(whole, setbacks, effort)) return fence;
  }
  return std::nullopt;
}

}  // namespace catmouse::pursuit
