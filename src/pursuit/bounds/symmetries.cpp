#include "pursuit/bounds/symmetries.hpp"

#include <algorithm>
#include <bit>
#include <numeric>
#include <utility>

#include "core/random.hpp"

namespace catmouse::pursuit {
namespace {

class SlideFinder {
 public:
  SlideFinder(const MoveLists& moves, Effort& effort) : moves_(moves), effort_(effort) {}

  std::vector<Symmetry> run() {
    constexpr int most_orbits = 3;
    generators_ = generators_of(moves_, -1, effort_);
    if (generators_.empty()) return {};
    for (std::size_t index = generators_.size(); index-- > 0;) {
      add_new(generators_, inverse(generators_[index]));
    }
    take_samples();
    std::vector<bool> is_done(moves_.size());
    for (int place = 0, orbits = 0; place < moves_.size() && orbits < most_orbits; ++place) {
      if (is_done[place] || effort_.is_spent()) continue;
      const std::vector<int> orbit = walk_orbit(place);
      for (const int other : orbit) is_done[other] = true;
      if (add_slides(orbit)) ++orbits;
    }
    return std::move(slides_);
  }

 private:
  /// How a place was first reached from the first of its orbit.
  struct Step {
    int from = -1;
    const Symmetry* by = nullptr;
  };

  Symmetry identity() const {
    Symmetry same(moves_.size(), moves_.budget());
    std::iota(same.begin(), same.end(), 0);
    return same;
  }

  Symmetry inverse(const Symmetry& symmetry) {
    effort_.spend(symmetry.size());
    const std::vector<int> back = inverse_of(symmetry);
    return {back.begin(), back.end(), moves_.budget()};
  }

  Symmetry composed(Symmetry first, const Symmetry& second) {
    effort_.spend(first.size());
    for (int& place : first) place = second[place];
    return first;
  }

  static void add_new(std::vector<Symmetry>& all, Symmetry symmetry) {
    if (std::ranges::find(all, symmetry) == all.end()) all.push_back(std::move(symmetry));
  }

  void take_samples() {
    constexpr int samples = 48;
    Random random(1);
    for (int count = 0; count < samples && !effort_.is_spent(); ++count) {
      const int place = random.below(moves_.size());
      const std::vector<int> distances = distances_from(moves_, place, effort_);
      samples_.emplace_back(place,
                            BudgetVector<int>(distances.begin(), distances.end(), moves_.budget()));
    }
  }

  std::vector<int> walk_orbit(int first) {
    std::vector<int> orbit{first};
    steps_[first].from = first;
    for (std::size_t next = 0; next < orbit.size(); ++next) {
      effort_.spend(generators_.size());
      for (const Symmetry& generator : generators_) {
        const int to = generator[orbit[next]];
        if (steps_[to].from >= 0) continue;
        steps_[to] = {orbit[next], &generator};
        orbit.push_back(to);
      }
    }
    return orbit;
  }

  /// One for each place near the orbit's first. False if there is none.
  bool add_slides(std::span<const int> orbit) {
    constexpr std::size_t most_slides = 160;
    if (orbit.size() == 1) return false;
    const std::vector<int> distances = distances_from(moves_, orbit.front(), effort_);
    const auto is_near = [&](int place) { return distances[place] == 1 || distances[place] == 2; };
    if (std::ranges::none_of(orbit, is_near)) return false;
    const std::vector<Symmetry> turns = turns_about(orbit.front());
    for (const int target : orbit) {
      if (!is_near(target)) continue;
      Symmetry slide = identity();
      for (int at = target; steps_[at].by != nullptr && !effort_.is_spent(); at = steps_[at].from) {
        slide = composed(*steps_[at].by, slide);
      }
      if (effort_.is_spent() || slides_.size() >= most_slides) break;
      straighten(slide, turns, distances[target]);
      add_new(slides_, inverse(slide));
      add_new(slides_, std::move(slide));
    }
    return true;
  }

  /// Symmetries that keep a place, for a climb to take as steps. The smallest come first, with
  /// their conjugates, so that it can take a small step in any direction.
  std::vector<Symmetry> turns_about(int place) {
    constexpr std::size_t most_turns = 160;
    const std::vector<Symmetry> generators = generators_of(moves_, place, effort_);
    if (generators.empty()) return {};
    std::vector<Symmetry> turns = mirrors_among(generators);
    for (const bool conjugates : {true, false}) {
      for (std::size_t next = 0; next < turns.size(); ++next) {
        for (const Symmetry& generator : generators) {
          if (turns.size() >= most_turns || effort_.is_spent()) return turns;
          Symmetry turn = composed(turns[next], generator);
          add_new(turns, conjugates ? composed(inverse(generator), turn) : std::move(turn));
        }
      }
      for (const Symmetry& generator : generators) add_new(turns, generator);
    }
    return turns;
  }

  /// The powers of order 2 that move the fewest places, of products drawn at random.
  std::vector<Symmetry> mirrors_among(std::span<const Symmetry> generators) {
    constexpr int draws = 128;
    Random random(2);
    std::vector<Symmetry> mirrors;
    int fewest = moves_.size();
    Symmetry product = identity();
    for (int draw = 0; draw < draws && !effort_.is_spent(); ++draw) {
      const int any = random.below(static_cast<int>(generators.size()));
      product = composed(std::move(product), generators[any]);
      Symmetry mirror = half_way_round(product);
      int moved = 0;
      for (int place = 0; place < moves_.size(); ++place) moved += mirror[place] != place ? 1 : 0;
      if (moved == 0 || moved > fewest) continue;
      if (std::exchange(fewest, moved) > moved) mirrors.clear();
      add_new(mirrors, std::move(mirror));
    }
    return mirrors;
  }

  /// The power that is half the order, or the identity if that is odd. It turns those cycles by
  /// half whose lengths have the most factors of 2.
  Symmetry half_way_round(const Symmetry& symmetry) {
    effort_.spend(4 * symmetry.size());
    Symmetry half = identity();
    std::vector<bool> seen(symmetry.size());
    std::vector<int> cycle;
    int most_twos = 1;
    for (int first = 0; first < moves_.size(); ++first) {
      cycle.clear();
      for (int place = first; !seen[place]; place = symmetry[place]) {
        seen[place] = true;
        cycle.push_back(place);
      }
      const int twos = cycle.empty() ? 0 : std::countr_zero(cycle.size());
      if (twos < most_twos) continue;
      if (std::exchange(most_twos, twos) < twos) half = identity();
      for (std::size_t index = 0; index < cycle.size(); ++index) {
        half[cycle[index]] = cycle[(index + cycle.size() / 2) % cycle.size()];
      }
    }
    return half;
  }

  /// Turns it for as long as that brings the samples' journeys nearer to one length.
  void straighten(Symmetry& slide, std::span<const Symmetry> turns, int length) {
    const auto error_after = [&](const Symmetry& turn) {
      effort_.spend(samples_.size());
      std::int64_t error = 0;
      for (const auto& [place, distances] : samples_) {
        const std::int64_t excess = distances[slide[turn[place]]] - length;
        error += excess * excess;
      }
      return error;
    };
    for (std::int64_t error = error_after(identity()); error > 0;) {
      const Symmetry* best = nullptr;
      for (const Symmetry& turn : turns) {
        const std::int64_t after = error_after(turn);
        if (after >= error) continue;
        error = after;
        best = &turn;
      }
      if (best == nullptr) return;
      slide = composed(*best, slide);
    }
  }

  const MoveLists& moves_;
  Effort& effort_;
  std::vector<Symmetry> generators_;
  std::vector<Step> steps_ = std::vector<Step>(moves_.size());
  /// Places, and the distances from them.
  std::vector<std::pair<int, BudgetVector<int>>> samples_;
  std::vector<Symmetry> slides_;
};

}  // namespace

std::vector<Symmetry> slides_of(const MoveLists& moves, Effort& effort) {
  return SlideFinder(moves, effort).run();
}

}  // namespace catmouse::pursuit
