#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "formats/boards/input.hpp"
#include "formats/boards/pasted_lexer.hpp"

namespace catmouse::formats {

/// Reads LeetCode cases out of a problem statement, a test-case box or source code.
class PastedReader {
 public:
  explicit PastedReader(Input& input) : text_(input.text), names_(input.names), lexer_(input) {}

  /// The next case, or none at the end. Throws InputError after moving past a bad one.
  std::optional<Board> read();

  /// Whether the last case ran into the next, so that no other form can come between them.
  bool is_midway() const { return waiting_ || !named_.empty() || !lexer_.at_line_start(); }

 private:
  /// How far apart two things stand.
  enum class Gap : std::uint8_t { none, line, paragraph };

  struct Named {
    std::string name;
    std::string value;
    std::int64_t line = 0;
    Gap gap_before = Gap::none;
  };

  struct Case {
    Board board;
    FirstError error;
    int numbers = 0;
  };

  std::optional<PastedToken> find_start(Case& found);
  void take_grid(Case& found);
  void read_after_grid(Case& found);
  void finish_line(Case& found);
  void keep_if_named(const Case& found);
  void take_number(Case& found, std::int64_t line);
  void keep_named(Case& found, std::int64_t line, Gap gap);
  void take_named(Case& found, std::size_t count);
  bool has_both_jumps(const Case& found) const;
  std::size_t count_named_for(const Case& found, Gap gap_after) const;

  TextReader& text_;
  const SettingNames& names_;
  PastedLexer lexer_;
  /// Settings that have been read, but not yet given to a case.
  std::vector<Named> named_;
  /// The lexer's last token, if it starts the next case.
  std::optional<PastedToken> waiting_;
  /// The last board without its jumps, if those followed its name, as others may too.
  std::optional<Board> named_board_;
  /// Whether the last case was taken to end with its line, with nothing yet seen below it.
  bool just_ended_ = false;
};

}  // namespace catmouse::formats
