#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

#include "formats/boards/pasted_lists.hpp"

namespace catmouse::formats {

enum class PastedToken : std::uint8_t {
  grid,  ///< Left unread, as a graph is.
  graph,
  call,       ///< The last grid's name, with a number next.
  jump,       ///< One of the two numbers that directly follow the last grid or its name.
  named,      ///< `catJump = 1`, with a name that is a piece's, or is or resembles a setting's.
  stray_row,  ///< A row in quotes outside any grid.
  divider,    ///< "Input", "Output", a closing brace, and what else comes between cases.
  line_end,
  blank_line,
  end,
  other,
};

/// Picks lists, settings and jumps out of text in any programming language, or in none.
class PastedLexer {
 public:
  explicit PastedLexer(Input& input) : input_(input) {}

  PastedToken next();

  /// Notes that the caller is reading the list of the last token.
  void pass_list(PastedToken list);
  /// No more numbers are the last grid's jumps.
  void forget_grid();

  /// Of the last token, if it has them.
  const std::string& name() const { return name_; }
  const std::string& value() const { return value_; }

  bool at_line_start() const { return previous_ == '\n'; }
  std::size_t indent() const { return indent_; }

 private:
  void end_line();
  PastedToken read_mark(Cursor& cursor);
  PastedToken read_number(Cursor& cursor);
  PastedToken read_word(Cursor& cursor);
  bool read_label(Cursor& cursor);
  bool read_assignment(Cursor& cursor);
  bool find_name();
  bool read_value(Cursor& cursor, Cursor start);

  Input& input_;
  std::string name_;
  std::string value_;
  /// The last character but a space: 'a' for a word, '0' for a number, and 'g' for `grid =`.
  char previous_ = '\n';
  /// The quote that is open on this line, if any.
  char quote_ = '\0';
  std::size_t indent_ = 0;
  bool line_has_words_ = false;
  /// Set for the rest of a line such as "Explanation: with catJump = 2", which sets nothing.
  bool in_explanation_ = false;
  /// The last few words, if only spaces stand between them.
  std::vector<std::string> words_;
  /// The words before each ':' and '=' of this statement, as in `rows: list = [`.
  std::vector<std::string> assigned_;
  /// Those of the last grid.
  std::vector<std::string> grid_names_;
  /// The names of the numbers that may come directly next, the last first.
  std::vector<std::string> awaited_;
  /// Set between the names of `mouseJump, catJump = 2, 1`.
  std::string name_before_comma_;
};

}  // namespace catmouse::formats
