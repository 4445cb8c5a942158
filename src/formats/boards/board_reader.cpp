#include "formats/boards/board_reader.hpp"

#include <algorithm>
#include <utility>

#include "formats/boards/forms.hpp"
#include "formats/boards/json_reader.hpp"
#include "formats/boards/pasted_reader.hpp"
#include "formats/boards/text_block.hpp"
#include "formats/graphs/graph_files.hpp"
#include "formats/graphs/pasted_graph.hpp"
#include "formats/links/link_reader.hpp"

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

  std::optional<Board> next() {
    line_ = input_.text.line();
    input_.text.clock().start_board();
    if (found_ && !is_midway() && input_.symbols.are_usual()) {
      if (auto board = read_compact(input_, found_->form, compact_rows_)) return board;
    }
    const bool first = !std::exchange(started_, true);
    try {
      const bool empty = first && input_.text.peek() == '\0';
      if (first) file_form_ = find_file_form(input_);
      while (is_midway() || input_.text.peek() != '\0') {
        if (std::optional<Board> board = read()) {
          input_.text.shrink();
          board->reading_seconds = input_.text.clock().seconds();
          return board;
        }
      }
      if (first)
        throw InputError(empty ? "there is no board: the input is empty" : "there is no board");
      return std::nullopt;
    } catch (const InputError& error) {
      throw error.at({input_.file, error.place().line});
    }
  }

  std::int64_t line() const { return std::max(line_, found_ ? found_->line : 0); }

 private:
  bool is_midway() const {
    if (!found_) return false;
    if (found_->form == Form::json) return json_.is_midway();
    return found_->form == Form::pasted && pasted_.is_midway();
  }

  /// Each board's form is found afresh, so files of different forms can be joined.
  std::optional<Board> read() {
    if (file_form_ != FileForm::boards) return read_graph_file(input_, file_form_);
    TextReader& text = input_.text;
    if (!found_) {
      found_ = find_form(input_, std::nullopt);
    } else if (!is_midway() && text.line() >= found_->line) {
      const Form last = found_->form;
      found_ = find_form(input_, last);
      if ((last == Form::pasted || last == Form::pasted_graph) && found_->form != last) {
        while (is_remark(text.peek_line())) text.skip_line();
      }
    }
    switch (found_->form) {
      case Form::board_text:
        return read_board_text(input_);
      case Form::moving_ai:
        return read_moving_ai(input_);
      case Form::scenario:
        refuse_scenario(input_);
      case Form::pasted:
        return pasted_.read();
      case Form::pasted_graph:
        return read_pasted_graph(input_);
      case Form::json:
        skip_titles_to(found_->line);
        return json_.read();
      case Form::link:
        skip_titles_to(found_->line);
        return read_link(input_);
    }
    return std::nullopt;
  }

  void skip_titles_to(std::int64_t line) {
    for (TextReader& text = input_.text; text.line() < line; text.skip_line()) {
      const TextLine title = classify_line(text.peek_line(), input_, text.line());
      if (title.kind == LineKind::words || title.kind == LineKind::row)
        warn_of_title(input_, title);
    }
  }

  FileForm file_form_ = FileForm::boards;
  Input input_;
  PastedReader pasted_{input_};
  JsonReader json_{input_};
  GridBuilder compact_rows_;
  std::int64_t line_ = 0;
  std::optional<FoundForm> found_;
  bool started_ = false;
};

BoardReader::BoardReader(ByteSource source, const ReaderOptions& options)
    : state_(std::make_unique<State>(std::move(source), options)) {}
BoardReader::BoardReader(BoardReader&&) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&&) noexcept = default;
BoardReader::~BoardReader() = default;

std::optional<Board> BoardReader::next() { return state_->next(); }

std::int64_t BoardReader::line() const { return state_->line(); }

}  // namespace catmouse::formats
