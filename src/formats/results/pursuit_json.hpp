#pragma once

/// The pursuit's results, each as one line of JSON. `id` is the board's, as JSON text, or empty.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "formats/graphs/pursuits.hpp"
#include "formats/text/json_writer.hpp"

namespace catmouse::formats {

/// A cell, a vertex's number or a vertex's name.
void write_place(JsonWriter& json, const NamedPursuit& named, int place);

/// Adds the fields `winner` and `turns`.
void write_value(JsonWriter& json, std::optional<pursuit::Forced> forced);

std::string to_json(const NamedPursuit& named, const pursuit::Solution& solution,
                    std::string_view id = {});
std::string to_json(const NamedPursuit& named, const pursuit::Analysis& analysis,
                    std::string_view id = {});
/// For a solve or an analysis.
std::string to_json(const NamedPursuit& named, const GaveUp& gave_up, std::string_view id = {});

/// For the fewest cats, or for as many `cats` as were asked about.
std::string number_json(const NamedPursuit& named, std::optional<int> cats,
                        const std::optional<pursuit::Capture>& capture, std::string_view id = {});
std::string number_json(const NamedPursuit& named, std::optional<int> cats, const GaveUp& gave_up,
                        std::string_view id = {});

/// How many boards have each number.
struct NumberTally {
  std::map<int, std::uint64_t> counts;
  /// Those that were given up on.
  std::uint64_t unknown = 0;

  std::uint64_t total() const;
};

std::string to_json(const NumberTally& tally);

}  // namespace catmouse::formats
