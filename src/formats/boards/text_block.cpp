#include "formats/boards/text_block.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

/// Room for a map's header and one row too many, which is enough to word the error.
constexpr std::size_t most_lines_kept = Size::max_side + 5;

bool has_only_tabs(const TextLine& line) { return trimmed(line.text).empty(); }

/// Whether a row shows that its board's cells are not separated by tabs.
bool rules_out_tabs(const TextLine& row) {
  const std::string_view cells = trimmed(row.text, " \t\"");
  return cells.size() > 1 && cells.find('\t') == std::string_view::npos;
}

class BlockReader {
 public:
  explicit BlockReader(Input& input) : input_(input), text_(input.text) {}

  std::optional<TextBlock> read() {
    while (text_.peek() != '\0') {
      TextLine line = classify_line(text_.peek_line(), input_, text_.line());
      if (!(has_cells_ ? take_after_cells(line) : take_before_cells(line))) break;
    }
    if (!has_cells_) drop_blank_rows();
    if (block_.rows.empty()) take_titles_as_rows();
    error_.throw_if_any();
    if (!block_.rows.empty()) return std::move(block_);
    if (block_.first_line == 0) return std::nullopt;
    throw InputError(
        block_.titles.empty()
            ? "there is no board below these settings"
            : fmt::format("there is no board at or below {}; a row has only . # M C F, and a "
                          "comment starts with //",
                          shown(trimmed(block_.titles.front().text))),
        {.line = block_.titles.empty() ? block_.first_line : block_.titles.front().number});
  }

 private:
  // The two `take` functions return whether the block goes on.
  bool take_before_cells(TextLine& line) {
    if (line.kind == LineKind::blank || line.kind == LineKind::fence) {
      drop_blank_rows();
      if (!block_.rows.empty() || take_titles_as_rows()) return false;
    } else if (line.kind == LineKind::setting || line.kind == LineKind::words) {
      const bool below_empty_sheet = line.kind == LineKind::setting && block_.rows.size() > 1;
      if (below_empty_sheet && length_of_settings_below() > 0) return take_settings_below();
      block_.rows.clear();  // Empty rows of a sheet, above its heading.
    }
    take(line);
    return true;
  }

  bool take_after_cells(TextLine& line) {
    if (line.kind == LineKind::blank || line.kind == LineKind::map_header) return false;
    if (line.kind == LineKind::separators && has_only_tabs(line) && !tabs_possible_) return false;
    if (line.kind == LineKind::setting) return take_settings_below();
    if (line.kind == LineKind::fence) {
      fenced_ = true;
    } else if (line.kind != LineKind::comment) {
      if (fenced_) return false;
      if (line.kind == LineKind::words) line.kind = LineKind::row;
    }
    take(line);
    return true;
  }

  void take(TextLine& line) {
    const std::size_t length = text_.peek_line().size();
    text_.skip_line();
    const bool ignored = line.kind == LineKind::blank || line.kind == LineKind::fence ||
                         line.kind == LineKind::comment;
    if (ignored) return;
    if (line.kind != LineKind::separators || !has_only_tabs(line)) {
      if (block_.first_line == 0) block_.first_line = line.number;
    }
    if (block_.first_line != 0 || !block_.rows.empty()) length_ += length;
    if (std::max(length_, length) >= text_.most_ahead()) {
      error_.attempt(line.number, [&] { input_.memory.refuse_text(); });
    }
    if (line.kind == LineKind::setting) {
      error_.attempt(line.number, [&] { add_settings_from(line, input_.names, block_.settings); });
      return;
    }
    if (line.kind == LineKind::row || line.kind == LineKind::map_header) note_cells(line);
    auto& lines = line.kind == LineKind::words ? block_.titles : block_.rows;
    if (lines.size() < most_lines_kept && !error_.any()) lines.push_back(std::move(line));
  }

  void note_cells(const TextLine& row) {
    has_cells_ = true;
    if (!tabs_possible_ || !rules_out_tabs(row)) return;
    tabs_possible_ = false;
    drop_blank_rows();
  }

  /// Lines of only tabs are rows in a sheet that is separated by tabs, and otherwise blank.
  void drop_blank_rows() {
    auto& rows = block_.rows;
    rows.erase(rows.begin(), std::ranges::find_if_not(rows, has_only_tabs));
  }

  /// Does so, and returns true, if they are a board of their own in the wrong letters.
  bool take_titles_as_rows() {
    const auto& titles = block_.titles;
    if (titles.size() < 2) return false;
    const std::string_view last = trimmed(titles.back().text);
    const TextLine& above = titles[titles.size() - 2];
    const bool alike =
        above.number + 1 == titles.back().number && trimmed(above.text).size() == last.size() &&
        last.find(' ') == std::string_view::npos &&
        trimmed(above.text).find(' ') == std::string_view::npos && !trimmed(last, "=-").empty();
    if (alike) block_.rows = std::exchange(block_.titles, {});
    return alike;
  }

  /// How many of the next lines are this board's: none if its neighbour below touches them.
  int length_of_settings_below() {
    int count = 0;
    for (std::size_t offset = 0; text_.peek(offset) != '\0'; ++count) {
      const std::string_view text = text_.peek_line(offset);
      offset += text.size() + 1;
      const TextLine line = classify_line(text, input_);
      if (line.kind == LineKind::setting || line.kind == LineKind::comment) continue;
      const bool is_gap =
          line.kind == LineKind::blank || (line.kind == LineKind::fence && !fenced_) ||
          (line.kind == LineKind::separators && has_only_tabs(line) && !tabs_possible_);
      return is_gap ? count : 0;
    }
    return count;
  }

  bool take_settings_below() {
    for (int left = length_of_settings_below(); left > 0; --left) {
      TextLine line = classify_line(text_.peek_line(), input_, text_.line());
      take(line);
    }
    return false;
  }

  const Input& input_;
  TextReader& text_;
  TextBlock block_;
  FirstError error_;
  std::size_t length_ = 0;
  bool has_cells_ = false;
  bool tabs_possible_ = true;
  /// Whether a code fence has closed the rows.
  bool fenced_ = false;
};

}  // namespace

std::optional<TextBlock> read_text_block(Input& input) { return BlockReader(input).read(); }

void warn_of_title(const Input& input, const TextLine& title) {
  input.warn({{.line = title.number},
              fmt::format("skipped {} as a title", shown(trimmed(title.text, cell_padding)))});
}

}  // namespace catmouse::formats
