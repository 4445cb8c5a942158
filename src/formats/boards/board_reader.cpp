#include "formats/boards/board_reader.hpp"

#include <utility>

#include "formats/boards/board_text_reader.hpp"
#include "formats/boards/forms.hpp"
#include "formats/boards/input.hpp"
#include "formats/boards/json_reader.hpp"
#include "formats/boards/moving_ai_reader.hpp"
#include "formats/boards/pasted_reader.hpp"
#include "formats/boards/text_block.hpp"
#include "formats/graphs/graph_files.hpp"
#include "formats/graphs/pasted_graph.hpp"
#include "formats/links/link_reader.hpp"

namespace catmouse::formats {

class BoardReader::State {
 public:
  State(ByteSource source, ReaderOptions options)
      : file_(std::move(options.file)),
        game_(options.game),
        input_{.text = TextReader(std::move(source)),
               .warn =
                   [this, warn = std::move(options.warn)](Warning warning) {
                     warning.place.file = file_;
                     if (warn) warn(warning);
                   },
               .names = SettingNames(options.game),
               .requested_keys = options.requested_keys,
               .graphs = options.graphs} {}

  std::optional<Board> next() {
    const bool first = !std::exchange(started_, true);
    try {
      const bool empty = first && input_.text.peek() == '\0';
      if (first) file_form_ = find_file_form(input_, file_, game_);
      while (is_midway() || input_.text.peek() != '\0') {
        if (std::optional<Board> board = read()) return board;
      }
      if (first)
        throw InputError(empty ? "there is no board: the input is empty" : "there is no board");
      return std::nullopt;
    } catch (const InputError& error) {
      throw error.at({file_, error.place().line});
    }
  }

 private:
  bool is_midway() const {
    if (!sighting_) return false;
    if (sighting_->form == Form::json) return json_.is_midway();
    return sighting_->form == Form::pasted && pasted_.is_midway();
  }

  /// Each board's form is found afresh, so files of different forms can be joined.
  std::optional<Board> read() {
    if (file_form_ == FileForm::graph6) return read_graph6(input_);
    if (file_form_ == FileForm::edges) return read_edge_list(input_);
    TextReader& text = input_.text;
    if (!sighting_) {
      sighting_ = find_form(input_, std::nullopt, game_);
    } else if (!is_midway() && text.line() >= sighting_->line) {
      const Form last = sighting_->form;
      sighting_ = find_form(input_, last, game_);
      if ((last == Form::pasted || last == Form::pasted_graph) && sighting_->form != last) {
        while (is_remark(text.peek_line())) text.skip_line();
      }
    }
    switch (sighting_->form) {
      case Form::board_text:
        return read_board_text(input_);
      case Form::moving_ai:
        return read_moving_ai(input_);
      case Form::pasted:
        return pasted_.read();
      case Form::pasted_graph:
        return read_pasted_graph(input_);
      case Form::json:
        skip_titles_to(sighting_->line);
        return json_.read();
      case Form::link:
        skip_titles_to(sighting_->line);
        return read_link(input_);
    }
    return std::nullopt;
  }

  void skip_titles_to(std::int64_t line) {
    for (TextReader& text = input_.text; text.line() < line; text.skip_line()) {
      const TextLine title = classify_line(text.peek_line(), input_.names, text.line());
      if (title.kind == LineKind::words || title.kind == LineKind::row)
        warn_of_title(input_, title);
    }
  }

  std::string file_;
  std::optional<GameKind> game_;
  FileForm file_form_ = FileForm::boards;
  Input input_;
  PastedReader pasted_{input_};
  JsonReader json_{input_};
  std::optional<Sighting> sighting_;
  bool started_ = false;
};

BoardReader::BoardReader(ByteSource source, ReaderOptions options)
    : state_(std::make_unique<State>(std::move(source), std::move(options))) {}
BoardReader::BoardReader(BoardReader&&) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&&) noexcept = default;
BoardReader::~BoardReader() = default;

std::optional<Board> BoardReader::next() { return state_->next(); }

}  // namespace catmouse::formats
