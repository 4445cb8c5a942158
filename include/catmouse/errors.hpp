#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace catmouse {

/// Where a piece of input came from. An empty file or a line of 0 means that it is not known.
struct Place {
  std::string file;
  std::int64_t line = 0;
};

/// Input that breaks a format or the rules. `what()` is the cause, without the place.
class InputError : public std::runtime_error {
 public:
  explicit InputError(const std::string& cause, Place place = {},
                      std::vector<std::string> remedies = {})
      : std::runtime_error(cause), place_(std::move(place)), remedies_(std::move(remedies)) {}

  const Place& place() const { return place_; }

  /// The settings or pieces, such as "cat-jump" or "food", that would mend it if they were given
  /// beside the board. A front end can name them as it spells them.
  const std::vector<std::string>& remedies() const { return remedies_; }

  /// The same error at another place.
  InputError at(Place place) const { return InputError(what(), std::move(place), remedies_); }

 private:
  Place place_;
  std::vector<std::string> remedies_;
};

/// Something in the input that was skipped or assumed.
struct Warning {
  Place place;
  std::string message;
  /// Set for a warning worth showing only the first time in a run that its message comes up.
  bool once = false;
};

/// What a solver can run out of.
enum class Resource : std::uint8_t { time, memory, nodes };

/// The work stopped at one of its Limits, and says nothing about who wins.
class GaveUp : public std::runtime_error {
 public:
  GaveUp(Resource resource, const std::string& message, std::uint64_t bytes_wanted = 0)
      : std::runtime_error(message), resource_(resource), bytes_wanted_(bytes_wanted) {}

  Resource resource() const { return resource_; }
  /// An estimate of the Limits::memory_bytes that would be enough, or 0 if there is none.
  std::uint64_t bytes_wanted() const { return bytes_wanted_; }

 private:
  Resource resource_;
  std::uint64_t bytes_wanted_;
};

/// The work stopped because Limits::cancelled asked it to.
class Cancelled : public std::runtime_error {
 public:
  Cancelled() : std::runtime_error("cancelled") {}
};

}  // namespace catmouse
