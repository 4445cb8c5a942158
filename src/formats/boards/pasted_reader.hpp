#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "formats/boards/pasted_lexer.hpp"

namespace catmouse::formats {

/// Reads LeetCode's grids and graphs out of a problem statement, a test-case box or source code.
class PastedReader {
 public:
  explicit PastedReader(Input& input) : input_(input), lexer_(input) {}

  /// The next case, or none at the end or at another form. Throws InputError after moving past a
  /// bad one.
  std::optional<Board> read();

  /// Whether what comes next bears on the last case, so that no other reader may take it.
  bool is_midway() const {
    return stop_ == PastedToken::line_end || !between_.empty() || !lexer_.at_line_start();
  }

 private:
  /// How far apart two things stand.
  enum class Gap : std::uint8_t { none, line, paragraph };

  struct Named : PastedSetting {
    std::int64_t line = 0;
    std::size_t indent = 0;
    Gap gap_before = Gap::none;
  };

  struct Case {
    std::vector<Named> named;
    std::size_t indent = 0;
    bool is_graph = false;
    /// Whether its jumps followed the name of its grid, as further ones may.
    bool is_call = false;
  };

  bool find_case();
  Board start_case();
  void read_to_stop(bool may_answer);
  bool ends_case(PastedToken token, std::int64_t line, bool is_open);
  bool can_answer(Gap gap) const;
  bool other_form_starts(Gap gap);
  bool has(const Setting* setting, std::size_t between) const;
  bool has_jumps(std::size_t between) const;
  bool matters(const Named& named) const;
  std::size_t count_own();
  void give_to_case(std::size_t count);

  Input& input_;
  PastedLexer lexer_;
  Case case_;
  FirstError error_;
  /// What has been named since the case's list or jumps, and may be the next one's.
  std::vector<Named> between_;
  /// Since the last of those.
  Gap gap_ = Gap::none;
  /// What ended the case: the next one's first token, `end`, or `line_end` if nothing had come.
  PastedToken stop_ = PastedToken::end;
  /// The error for the cases on both sides of a setting that could be either's.
  FirstError doubt_;
  /// The board of a case that is a call, with no settings.
  Board called_;
  /// No other form starts before this line.
  std::int64_t pasted_until_ = 0;
};

}  // namespace catmouse::formats
