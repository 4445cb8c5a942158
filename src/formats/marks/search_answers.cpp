#include "formats/marks/search_answers.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <limits>
#include <nlohmann/json.hpp>
#include <optional>
#include <utility>

#include "formats/boards/board_writer.hpp"
#include "formats/text/words.hpp"
#include "hunt/settings.hpp"

namespace catmouse::formats {
namespace {

/// Python and Java print these numbers, which JSON lacks. Only infinity has a meaning here.
std::string without_bare_words(std::string_view line) {
  std::string text(line);
  for (const auto& [word, json] : {std::pair<std::string_view, std::string_view>("NaN", "{ }"),
                                   {"-Infinity", "false    "},
                                   {"Infinity", "null    "}}) {
    for (std::size_t at = text.find(word); at != absent; at = text.find(word, at)) {
      text.replace(at, word.size(), json);
    }
  }
  return text;
}

/// An innermost list, such as a cell or a state. Null is infinity, and anything else is NaN.
class NumberRow {
 public:
  void add(double number) {
    if (count_ < numbers_.size()) numbers_[count_] = number;
    ++count_;
  }

  bool empty() const { return count_ == 0; }

  /// Whether it is so many whole numbers, and then so many of any kind.
  bool is(std::size_t whole, std::size_t others = 0) const {
    if (count_ != whole + others) return false;
    for (std::size_t place = 0; place < count_; ++place) {
      const double number = numbers_[place];
      const bool is_whole = std::abs(number) < 1e9 && number == static_cast<int>(number);
      if (place < whole ? !is_whole : std::isnan(number)) return false;
    }
    return true;
  }

  Cell cell(std::size_t first = 0) const {
    return {static_cast<int>(numbers_[first]), static_cast<int>(numbers_[first + 1])};
  }
  lab::Node node() const { return {static_cast<int>(numbers_[0]), cell(1)}; }
  double estimate() const { return numbers_[3]; }

 private:
  std::array<double, 4> numbers_{};
  std::size_t count_ = 0;
};

/// Takes an answer's lists as they are parsed. A document would take fifty times the memory of a
/// long trace, and most of the time of marking it.
class AnswerParser final : public nlohmann::json::json_sax_t {
 public:
  lab::Response finish() {
    if (!plan_.is_given)
      return {.problem = "The answer has no \"plan\", which is null for a loss."};
    if (plan_.is_bad) return {.problem = "The \"plan\" is not null, or a list of [row, col]."};
    if (!trace_.is_given || trace_.is_bad) {
      answer_.unread_trace = "The answer needs a \"trace\": a list of [move, row, col].";
    }
    if (!estimates_.is_given || estimates_.is_bad) {
      answer_.unread_estimates =
          "The answer needs \"estimates\": a list of [move, row, col, h], where h is a number, or "
          "null for a state that is dropped.";
    }
    answer_.estimates = lab::Estimates(std::move(entries_));
    return {std::move(answer_)};
  }

  bool null() override { return depth_ == 1 || take(lab::Estimates::dropped); }
  bool boolean(bool /*truth*/) override { return take(no_number); }
  bool number_integer(number_integer_t number) override {
    return take(static_cast<double>(number));
  }
  bool number_unsigned(number_unsigned_t number) override {
    return take(static_cast<double>(number));
  }
  bool number_float(number_float_t number, const string_t& /*text*/) override {
    return take(number);
  }
  bool string(string_t& /*text*/) override { return take(no_number); }
  bool binary(binary_t& /*bytes*/) override { return take(no_number); }

  bool start_object(std::size_t /*size*/) override {
    if (depth_++ > 0) list_->is_bad = true;
    return true;
  }
  bool end_object() override { return --depth_, true; }

  bool key(string_t& name) override {
    if (depth_ > 1) return true;
    list_ = name == "plan"        ? &plan_
            : name == "trace"     ? &trace_
            : name == "estimates" ? &estimates_
                                  : &other_;
    list_->is_bad |= std::exchange(list_->is_given, true);
    return true;
  }

  bool start_array(std::size_t /*size*/) override {
    list_->is_bad |= !row_.empty();
    return ++depth_, true;
  }

  bool end_array() override {
    --depth_;
    if (!row_.empty()) list_->is_bad |= !keep(std::exchange(row_, {}));
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& /*error*/) override {
    error_position = position;
    return false;
  }

  std::size_t error_position = 0;

 private:
  static constexpr double no_number = std::numeric_limits<double>::quiet_NaN();

  struct List {
    bool is_given = false;
    bool is_bad = false;
  };

  bool take(double number) {
    if (depth_ < 3 || list_->is_bad || list_ == &other_) {
      list_->is_bad = true;
    } else {
      row_.add(number);
    }
    return true;
  }

  bool keep(const NumberRow& row) {
    if (list_ == &trace_ && row.is(3)) {
      answer_.trace.push_back(row.node());
    } else if (list_ == &estimates_ && row.is(3, 1)) {
      entries_.emplace_back(row.node(), row.estimate());
    } else if (list_ == &plan_ && row.is(2)) {
      if (!answer_.plan) answer_.plan.emplace();
      answer_.plan->push_back({row.cell()});
    } else {
      return false;
    }
    return true;
  }

  List plan_;
  List trace_;
  List estimates_;
  List other_;
  /// That of the last key.
  List* list_ = &other_;
  std::size_t depth_ = 0;
  NumberRow row_;
  lab::SearchAnswer answer_;
  std::vector<lab::Estimates::Entry> entries_;
};

}  // namespace

std::vector<std::string> question_lines(const lab::Assignment& assignment) {
  std::vector<std::string> lines;
  for (const hunt::Game& game : assignment.boards) {
    const std::string board = to_listed_json(game, hunt::settings().changed(game));
    for (const lab::SetSearch& search : assignment.searches) {
      lines.push_back(
          fmt::format("{},\"search\":\"{}\"}}\n", board.substr(0, board.rfind('}')), search.name));
    }
  }
  return lines;
}

lab::Response read_response(std::string_view line) {
  if (!line.starts_with('{')) {
    return {.problem = fmt::format("The program printed {}, which is no JSON object: does it send "
                                   "everything but its answers to standard error?",
                                   shown(line))};
  }
  AnswerParser parser;
  if (nlohmann::json::sax_parse(without_bare_words(line), &parser)) return parser.finish();
  constexpr std::size_t context = 12;
  const std::size_t place = std::min(parser.error_position, line.size());
  return {.problem = fmt::format("The answer is not JSON on one line: see character {}, in {}.",
                                 place, shown(line.substr(place - std::min(place, context))))};
}

}  // namespace catmouse::formats
