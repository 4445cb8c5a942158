#include "hunt/mobility.hpp"

#include <string>
#include <vector>

#include "core/shape.hpp"
#include "core/text.hpp"
#include "support/property.hpp"

namespace catmouse::hunt {
namespace {

/// Grows one cell's reach set a move at a time. Says where Mobility first differs, if it does.
std::string first_wrong_set(const Mobility& mobility, Size size, const Shape& shape, bool may_pass,
                            Cell from, int most_moves) {
  std::string set(size.cell_count(), '.');
  set[size.index_of(from)] = 'x';
  for (int moves = 0; moves <= most_moves; ++moves) {
    std::string next(set.size(), '.');
    for (int index = 0; index < size.cell_count(); ++index) {
      const Cell cell = size.cell_at(index);
      if (mobility.reaches(from, cell, moves) != (set[index] == 'x')) {
        return to_text(from) + " to " + to_text(cell) + " in " + std::to_string(moves);
      }
      if (set[index] == '.') continue;
      bool stuck = true;
      for_each_landing(
          shape, cell, [&](Cell to) { return size.contains(to); },
          [&](Cell to) {
            next[size.index_of(to)] = 'x';
            stuck = false;
          });
      if (stuck || may_pass) next[index] = 'x';
    }
    set = next;
  }
  return "";
}

void expect_right_from_every_cell(Size size, const Shape& shape, bool may_pass) {
  const Limits limits;
  Budget budget(limits);
  const Mobility mobility(size, shape, may_pass, budget);
  const int most_moves = size.rows + size.cols + 3;
  for (int from = 0; from < size.cell_count(); ++from) {
    ASSERT_EQ(first_wrong_set(mobility, size, shape, may_pass, size.cell_at(from), most_moves), "")
        << to_text(shape) << " on " << to_text(size) << (may_pass ? ", passing" : "");
  }
}

TEST(Mobility, FormulasHoldOnEverySmallBoard) {
  for (const Shape& shape : {Shape::knight(), Shape::king(), Shape::jump(1), Shape::jump(2),
                             Shape::jump(3), Shape::jump(2'147'483'647)}) {
    for (const int rows : {1, 2, 3, 5}) {
      for (const int cols : {1, 2, 3, 4, 6}) {
        expect_right_from_every_cell({rows, cols}, shape, false);
        expect_right_from_every_cell({rows, cols}, shape, true);
      }
    }
  }
}

RC_GTEST_PROP(Mobility, TablesHoldForAnyLeaps, ()) {
  using testing::draw;
  const bool wide = draw(0, 3) == 0;
  const Size size = wide ? Size{draw(1, 3), draw(60, 200)} : Size{draw(1, 8), draw(1, 8)};
  const int longest = wide ? Shape::max_leap_length : 3;
  std::vector<Offset> leaps;
  for (int count = draw(1, 5); count > 0; --count) {
    const Offset leap{draw(-2, 2), draw(-longest, longest)};
    leaps.push_back(leap == Offset{} ? Offset{0, longest} : leap);
  }
  const Shape shape = Shape::leaps(leaps);
  const bool may_pass = draw(0, 2) == 0;
  const Limits limits;
  Budget budget(limits);
  const Mobility mobility(size, shape, may_pass, budget);
  for (int start = 0; start < 3; ++start) {
    const Cell from = size.cell_at(draw(0, size.cell_count() - 1));
    RC_ASSERT(first_wrong_set(mobility, size, shape, may_pass, from, 30) == "");
  }
}

TEST(Mobility, TablesKeepWithinTheMemoryLimit) {
  const Limits limits{.memory_bytes = 100'000, .threads = 1};
  Budget budget(limits);
  const Mobility mobility({64, 64}, Shape::leaps({{0, 1}, {1, 0}}), false, budget);
  for (int index = 0; index < 200; ++index) {
    const Cell from{index / 20, index % 20};
    EXPECT_TRUE(mobility.reaches(from, from + Offset{10, 20}, 30));
    EXPECT_FALSE(mobility.reaches(from, from + Offset{10, 20}, 31));
  }
  const Mobility large({300, 300}, Shape::leaps({{0, 1}, {1, 0}}), false, budget);
  EXPECT_THROW(large.reaches({0, 0}, {200, 200}, 400), GaveUp);
}

}  // namespace
}  // namespace catmouse::hunt
