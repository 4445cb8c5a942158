#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "formats/boards/pasted_grid.hpp"

namespace catmouse::formats {

/// Something that matters in pasted prose or code.
struct PastedToken {
  enum class Kind : std::uint8_t {
    grid,       ///< Left unread, so that the caller can tell where its rows are.
    setting,    ///< `catJump = 1`, with a name that is a setting's or resembles one.
    number,     ///< A number that directly follows the last grid or its name, or one such number.
    stray_row,  ///< A row in quotes outside any grid.
    heading,    ///< "Input", "Output" and the like, which come between cases.
    word,
    line_end,
    blank_line,
    end,
  };

  Kind kind = Kind::end;
  std::int64_t line = 0;
};

/// Whether a line is one of those under a case, such as "Output: true".
bool is_remark(std::string_view line);

/// Picks grids, settings and numbers out of text in any programming language, or in none.
class PastedLexer {
 public:
  explicit PastedLexer(Input& input) : input_(input), text_(input.text), names_(input.names) {}

  PastedToken next();

  /// Of the last token, if it has them.
  PastedGrid take_grid() { return std::exchange(grid_, std::nullopt).value(); }
  const std::string& name() const { return name_; }
  const std::string& value() const { return value_; }

  /// Whether the last number followed the grid's name, and not the grid itself.
  bool follows_name() const { return !function_.empty(); }
  /// Whether it was the first there, and so the cat's jump.
  bool is_first_number() const { return places_left_ == 1; }
  /// No more numbers are the last grid's jumps.
  void forget_grid();

  bool at_line_start() const { return previous_ == '\n'; }

 private:
  using Kind = PastedToken::Kind;

  Kind end_line();
  Kind start_grid();
  void pass_mark(char mark);
  Kind read_number();
  Kind read_word();
  Kind read_assignment(bool starts_line);
  std::size_t read_value(std::size_t offset, bool is_first_of_two);
  std::size_t read_rest_of_number(std::size_t offset, bool alone);
  std::optional<std::size_t> after_sign();
  bool is_setting_value() const;

  bool is_stray_row();
  /// As TextReader::after(), but it sees through typography.
  std::size_t after_any(std::size_t offset, std::string_view letters = " \t");
  std::size_t read_while(std::size_t offset, bool (*belongs)(char), std::string& into);

  Input& input_;
  TextReader& text_;
  const SettingNames& names_;
  std::optional<PastedGrid> grid_;
  std::string name_;
  std::string value_;
  /// The last character but a space: 'a' for a word, '0' for a number, and 'g' for `grid =`.
  char previous_ = '\n';
  /// The quote that is open on this line, if any.
  char quote_ = '\0';
  /// Set for the rest of a line such as "Explanation: with catJump = 2", which sets nothing.
  bool in_remark_ = false;
  /// The last words before a ':' and an '=' in this statement, as in `rows: list = [`.
  std::array<std::string, 2> assigned_;
  /// Those of the last grid.
  std::array<std::string, 2> grid_names_;
  /// The word before the grid's name, where jumps first followed that. Only calls of the same
  /// function can have more.
  std::string function_;
  std::string word_before_name_;
  /// How many of the numbers that may come directly next are jumps.
  int places_left_ = 0;
  /// Set between the names of `catJump, mouseJump = 1, 2`.
  std::string name_before_comma_;
  std::string second_name_;
};

}  // namespace catmouse::formats
