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

struct PastedSetting {
  /// The one that the name is or resembles, or null for pieces.
  const Setting* setting = nullptr;
  std::string name;
  std::string value;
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

  /// Of the last token, as far as it has them.
  const PastedSetting& setting() const { return found_; }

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
  void await_jumps();
  void pass_quote(char quote);
  bool read_value(Cursor& cursor, Cursor start);

  Input& input_;
  PastedSetting found_;
  /// The last character but a space: 'a' for a word, '0' for a number, 'l' for a list, 'g' for
  /// `grid =`.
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
  /// What the numbers that may come directly next are, the last first.
  std::vector<const Setting*> awaited_;
  /// Set between the names of `mouseJump, catJump = 2, 1`.
  const Setting* before_comma_ = nullptr;
};

}  // namespace catmouse::formats
