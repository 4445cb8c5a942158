#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "cli/board_flags.hpp"
#include "cli/limit_flags.hpp"

namespace catmouse::cli {

/// The arguments of every play command.
struct PlayFlags {
  explicit PlayFlags(formats::GameKind game);

  void declare(Arguments& arguments);

  /// Whether there is a board to read, rather than one to deal. A bare --size is a size to deal.
  bool has_board() const;

  std::vector<std::string> files;
  BoardFlags board;
  LimitFlags limits;
  /// None when the player only watches.
  std::optional<Side> player;
  std::uint64_t seed;
  std::optional<std::uint64_t> count;
  std::optional<double> delay;
};

}  // namespace catmouse::cli
