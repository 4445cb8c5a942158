#pragma once

/// Every question about a board's number, through one call.

#include <functional>
#include <optional>

#include "catmouse/pursuit.hpp"
#include "pursuit/small/quick.hpp"

namespace catmouse::pursuit {

struct NumberAnswer {
  /// The number, or the count that was asked about.
  int cats = 0;
  bool caught = true;
  /// Only for a number.
  Why why;
  /// Only if the rounds were asked for and the mouse is caught.
  std::optional<Capture> capture;
};

/// `before_rounds` is given the answer without its capture, if the rounds may take long. Throws as
/// number() does.
NumberAnswer answer_number(const Arena& arena, NumberQuestion question, const Limits& limits,
                           const std::function<void(const NumberAnswer&)>& before_rounds = {});

}  // namespace catmouse::pursuit
