#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "formats/boards/pasted_grid.hpp"
#include "formats/boards/setting_names.hpp"
#include "formats/text/text_reader.hpp"

namespace catmouse::formats {

/// Something that matters in pasted prose or code.
struct PastedToken {
  enum class Kind : std::uint8_t {
    grid,       ///< Left unread, so that the caller can tell where its rows are.
    setting,    ///< `catJump = 1`, with a name that is a setting's or resembles one.
    number,     ///< A number that stands alone, as in a list of arguments.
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
  PastedLexer(TextReader& text, const SettingNames& names) : text_(text), names_(names) {}

  PastedToken next();

  /// Of the last token, if it has them.
  const PastedGrid& grid() const { return grid_; }
  const std::string& name() const { return name_; }
  const std::string& value() const { return value_; }

  bool at_line_start() const { return previous_ == '\n'; }

 private:
  using Kind = PastedToken::Kind;

  Kind end_line();
  Kind read_number();
  Kind read_word();
  Kind read_assignment(bool starts_line);
  std::size_t read_value(std::size_t offset, bool is_first_of_two);
  std::size_t read_rest_of_number(std::size_t offset, bool alone);
  std::optional<std::size_t> after_sign();
  std::size_t after_wrapping(std::size_t offset);
  bool is_setting_value() const;

  bool is_stray_row();
  std::size_t after_blanks(std::size_t offset, bool line_ends_too = false);
  std::size_t read_while(std::size_t offset, bool (*belongs)(char), std::string& into);

  TextReader& text_;
  const SettingNames& names_;
  PastedGrid grid_;
  std::string name_;
  std::string value_;
  /// The last character but a space: 'a' for a word, '0' for a number, and 'g' for `grid =`.
  char previous_ = '\n';
  /// Set for the rest of a line such as "Output: 1", whose numbers are not jumps.
  bool in_remark_ = false;
  /// Whether the last line with anything on it ended with ':' or '='.
  bool below_label_ = false;
  /// Set between the names of `catJump, mouseJump = 1, 2`.
  std::string name_before_comma_;
  std::string second_name_;
};

}  // namespace catmouse::formats
