#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "catmouse/pursuit.hpp"
#include "core/budget.hpp"
#include "pursuit/table/layout.hpp"

namespace catmouse::pursuit {

/// Cops and Robbers on some places that neither side can leave, in an arena with no food.
class Part {
 public:
  /// The arena, the places and the budget must outlive it.
  Part(const Arena& arena, std::span<const int> places, Budget& budget)
      : arena_(arena), places_(places), budget_(budget) {}

  /// By solving every position: in sheets if the part is small, and otherwise in the table.
  bool can_catch(int cats);
  std::optional<Capture> capture_with(int cats);

  /// By the table alone.
  bool can_catch_by_table(int cats);
  std::optional<Capture> capture_by_table(int cats);

 private:
  std::uint64_t bytes_for(int cats) const { return table_bytes(arena_, {places_, places_}, cats); }
  /// Refuses the work unless that many tables can fit.
  const Layout& layout_for(int cats, int tables);

  const Arena& arena_;
  std::span<const int> places_;
  Budget& budget_;
  std::optional<Layout> layout_;
};

}  // namespace catmouse::pursuit
