#include "formats/boards/board_reader.hpp"

#include <utility>

#include "formats/boards/board_text_reader.hpp"
#include "formats/boards/forms.hpp"
#include "formats/boards/input.hpp"
#include "formats/boards/json_reader.hpp"
#include "formats/boards/moving_ai_reader.hpp"
#include "formats/boards/pasted_reader.hpp"
#include "formats/boards/text_block.hpp"

namespace catmouse::formats {

class BoardReader::State {
 public:
  State(ByteSource source, std::string file, WarningSink warn)
      : file_(std::move(file)),
        input_{TextReader(std::move(source)), [this, warn = std::move(warn)](Warning warning) {
                 warning.place.file = file_;
                 if (warn) warn(warning);
               }} {}

  std::optional<Board> next() {
    const bool first = !std::exchange(started_, true);
    try {
      const bool empty = first && input_.text.peek() == '\0';
      while (is_midway() || input_.text.peek() != '\0') {
        if (std::optional<Board> board = read()) return board;
      }
      if (first)
        throw InputError(empty ? "there is no board: the input is empty" : "there is no board");
      return std::nullopt;
    } catch (const InputError& error) {
      throw InputError(error.what(), {file_, error.place().line});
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
    TextReader& text = input_.text;
    if (!sighting_) {
      sighting_ = find_form(text, std::nullopt);
    } else if (!is_midway() && text.line() >= sighting_->line) {
      const Form last = sighting_->form;
      sighting_ = find_form(text, last);
      if (last == Form::pasted && sighting_->form != last) {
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
      case Form::json:
        skip_titles_to(sighting_->line);
        return json_.read();
    }
    return std::nullopt;
  }

  void skip_titles_to(std::int64_t line) {
    for (TextReader& text = input_.text; text.line() < line; text.skip_line()) {
      const TextLine title = classify_line(text.peek_line(), text.line());
      if (title.kind == LineKind::words || title.kind == LineKind::row)
        warn_of_title(input_, title);
    }
  }

  std::string file_;
  Input input_;
  PastedReader pasted_{input_};
  JsonReader json_{input_};
  std::optional<Sighting> sighting_;
  bool started_ = false;
};

BoardReader::BoardReader(ByteSource source, std::string file, WarningSink warn)
    : state_(std::make_unique<State>(std::move(source), std::move(file), std::move(warn))) {}
BoardReader::BoardReader(BoardReader&&) noexcept = default;
BoardReader& BoardReader::operator=(BoardReader&&) noexcept = default;
BoardReader::~BoardReader() = default;

std::optional<Board> BoardReader::next() { return state_->next(); }

}  // namespace catmouse::formats
