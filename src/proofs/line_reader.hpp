#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "proofs/check/positions.hpp"

namespace catmouse::proofs {

/// Reads the JSON of a proof's lines, where a general parser would take longer than the check does.
///
/// A place that the board does not have is `off_board`. Anything else that is amiss is an
/// InputError with no place.
class LineReader {
 public:
  struct Line {
    Position position;
    std::vector<int> to;
  };

  /// The setup must outlive it. Every place is below the limit.
  LineReader(const turns::Setup& setup, int place_limit);

  /// `["cat", 0, [2], [1]]`. The result lasts until the next call.
  const Line& read_line(std::string_view text);
  /// `[1, 4, 5]`
  std::vector<int> read_places(std::string_view text);

 private:
  void take_places(std::vector<int>& places);
  int take_place();
  int take_vertex();
  /// A whole number, or `off_board` if it is negative or reaches the limit.
  int take_number_below(int limit);
  std::string take_name();

  void skip_spaces();
  /// Passes the word if it comes next, and says whether it did.
  bool skip(std::string_view word);
  void expect(std::string_view word);
  [[noreturn]] void refuse(std::string_view wanted) const;

  const turns::Setup& setup_;
  int place_limit_;
  std::unordered_map<std::string_view, int> vertices_;
  std::string_view rest_;
  Line line_;
};

}  // namespace catmouse::proofs
