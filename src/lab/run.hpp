#pragma once

/// One search on one seeded board: the unit of an experiment, and a row of its CSV file.

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

#include "catmouse/hunt.hpp"

namespace catmouse::lab {

/// What all the runs of one experiment have in common.
struct Setup {
  int cats = 1;
  int mice = 1;
  int cheeses = 3;
  std::uint64_t seed = 0;
  /// The number of boards of each size.
  std::uint64_t count = 100;
  // The limits as they were asked for, without defaults that depend on the machine.
  std::optional<double> time_limit;
  std::optional<std::uint64_t> memory_limit;
  std::optional<std::uint64_t> node_limit;
  bool tree = false;
  hunt::Readings readings{};

  friend bool operator==(const Setup&, const Setup&) = default;
};

/// What an experiment varies.
struct Combination {
  Size size;
  int mouse_speed = 1;
  std::string search;

  friend auto operator<=>(const Combination&, const Combination&) = default;
};

enum class Outcome : std::uint8_t { cat, mouse, gave_up };

struct Run {
  Setup setup;
  Combination combination;
  /// From 1 to Setup::count.
  std::uint64_t board = 1;
  Outcome outcome = Outcome::gave_up;
  /// Set if a plan was found, even by a search that then gave up.
  std::optional<hunt::Cost> cost;
  /// Whether no plan costs less, whether or not this search proves it. None if that is not known.
  std::optional<bool> optimal;
  std::uint64_t expanded = 0;
  std::uint64_t generated = 0;
  /// Processor time.
  double seconds = 0;
  /// Of the program that made the run.
  std::string version;
};

}  // namespace catmouse::lab
