#include "formats/boards/board_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "formats/boards/forms.hpp"
#include "formats/boards/json_reader.hpp"
#include "formats/boards/pasted_reader.hpp"
#include "formats/boards/setting_values.hpp"
#include "formats/boards/text_block.hpp"
#include "formats/graphs/graph_files.hpp"
#include "formats/links/link_reader.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {

class BoardReader::State {
 public:
  State(ByteSource source, const ReaderOptions& options)
      : input_{options, TextReader(std::move(source), options.memory, options.limits),
               SettingNames(options.game)} {
    input_.warn = [warn = options.warn, file = options.file](Warning warning) {
      warning.place.file = file;
      if (warn) warn(warning);
    };
  }

  std::optional<Board> next() try {
    line_ = text_.line();
    text_.clock().start_board();
    if (form_ && !is_midway() && input_.symbols.are_usual()) {
      if (auto board = read_compact(input_, *form_, compact_rows_)) return board;
    }
    const bool first = !std::exchange(started_, true);
    const bool empty = first && text_.peek() == '\0';
    if (first) file_form_ = find_file_form(input_);
    while (!ended_ && (is_midway() || text_.peek() != '\0')) {
      std::optional<Board> board =
          file_form_ == FileForm::boards ? read() : read_graph_file(input_, file_form_);
      if (!board) continue;
      text_.shrink();
      board->reading_seconds = text_.clock().seconds();
      return board;
    }
    if (!first) return std::nullopt;
    throw InputError(empty ? "there is no board: the input is empty" : "there is no board");
  } catch (const GaveUp&) {
    // The rest of an edge list or the like would pass for a graph.
    ended_ = file_form_ != FileForm::boards && file_form_ != FileForm::graph6;
    throw;
  } catch (const InputError& error) {
    const bool may_be_graph = form_ == Form::rows && !found_.form && !input_.graphs.form &&
                              input_.game.value_or(GameKind::pursuit) == GameKind::pursuit;
    std::vector<std::string> remedies = error.remedies();
    if (may_be_graph) remedies.emplace_back("form");
    throw InputError(error.what(), {input_.file, error.place().line}, remedies);
  }

  std::int64_t line() const { return std::max(line_, found_.form ? found_.line : 0); }

 private:
  bool is_midway() const {
    return form_ == Form::json ? json_.is_midway() : form_ == Form::pasted && pasted_.is_midway();
  }

  /// Each board's form is found afresh, so files of different forms can be joined.
  std::optional<Board> read() {
    if (!is_midway() && text_.line() >= found_.line) {
      refuse_late_settings();
      found_ = find_form(input_, form_);
      form_ = found_.form.value_or(form_ == Form::pasted ? Form::pasted : Form::rows);
    }
    if (form_ == Form::pasted) return pasted_.read();
    constexpr auto last_line = std::numeric_limits<std::int64_t>::max();
    TextBlock block = read_text_block(input_, form_ == Form::rows ? last_line : found_.line);
    std::optional<Board> board;
    if (block.rows.empty() && form_ != Form::rows) board = read_json_or_link(block);
    block.error.throw_if_any();
    if (!block.rows.empty()) {
      const bool is_map = block.rows.front().kind == LineKind::map_header;
      board = is_map ? read_moving_ai(input_, block) : read_board_text(input_, block);
      board->line = block.rows.front().number;
    }
    if (block.first_line == 0) return board;
    if (!board) refuse_lone_words(block);
    board->line = std::min(board->line, block.first_line);
    for (const TextLine& title : block.titles) require_mere_words(input_, title, *board);
    for (const TextLine& title : block.titles) {
      input_.warn({{.line = title.number},
                   fmt::format("skipped {} as a title", shown(trimmed(title.text, cell_padding)))});
    }
    return board;
  }

  /// Never waits for settings below the board, so that it can be answered at once.
  std::optional<Board> read_json_or_link(TextBlock& block) {
    std::optional<Board> board = form_ == Form::json ? json_.read() : read_link(input_);
    line_below_ = text_.line() + (is_midway() ? 1 : 0);
    if (!board) return board;
    if (json_.is_in_array() && !block.settings.empty()) {
      block.error.note(
          "settings above an array would hold for its first board alone; make them keys of its "
          "objects",
          block.first_line);
    }
    const std::string_view below = is_midway() ? "" : text_.ready(1);
    if (!below.empty() && below != "{") read_settings_below(input_, block);
    for (const Settings::Entry& entry : block.settings) {
      block.error.attempt(block.first_line, [&] {
        add_setting(board->settings, *entry.setting, to_text(entry.value));
      });
    }
    return board;
  }

  void refuse_late_settings() {
    if (text_.line() != line_below_ || text_.peek() == '{') return;
    TextBlock late;
    read_settings_below(input_, late);
    if (late.first_line == 0) return;
    throw InputError("this setting came after its board had ended; put it above the board",
                     {.line = late.first_line});
  }

  [[noreturn]] void refuse_lone_words(const TextBlock& block) const {
    for (const TextLine& title : block.titles) require_mere_words(input_, title, {});
    if (block.titles.empty()) {
      throw InputError("there is no board below these settings", {.line = block.first_line});
    }
    const TextLine& title = block.titles.front();
    throw InputError(fmt::format("there is no board at or below {}; a row has only . # M C F",
                                 shown(trimmed(title.text))),
                     {.line = title.number}, {"wall", "floor"});
  }

  Input input_;
  TextReader& text_ = input_.text;
  PastedReader pasted_{input_};
  JsonReader json_{input_};
  GridBuilder compact_rows_;
  FileForm file_form_ = FileForm::boards;
  std::optional<Form> form_;
  FoundForm found_;
  std::int64_t line_ = 0;
  /// The line that touches the last JSON board or link.
  std::int64_t line_below_ = 0;
  bool started_ = false;
  bool ended_ = false;
};

BoardReader::BoardReader(ByteSource source, const ReaderOptions& options)
    : state_(std::make_unique<State>(std::move(source), options)) {}
BoardReader::BoardReader(BoardReader&&) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&&) noexcept = default;
BoardReader::~BoardReader() = default;

std::optional<Board> BoardReader::next() { return state_->next(); }

std::int64_t BoardReader::line() const { return state_->line(); }

}  // namespace catmouse::formats
