#include "formats/boards/json_reader.hpp"

#include <fmt/format.h>

#include <iterator>
#include <nlohmann/json.hpp>

#include "formats/boards/grid_builder.hpp"
#include "formats/boards/piece_lists.hpp"
#include "formats/text/json_values.hpp"
#include "formats/text/words.hpp"

namespace catmouse::formats {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t most_warnings = 100;

/// The memory for each byte of one string, through the parser's buffers and out again as an `id`.
constexpr std::uint64_t token_cost = 16;

/// Feeds the parser from the reader, and counts what it takes.
struct Feed {
  // NOLINTBEGIN(readability-identifier-naming)
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;
  // NOLINTEND(readability-identifier-naming)

  char operator*() const { return input->text.peek(*taken); }
  Feed& operator++() {
    input->memory.require(token_cost * (++*taken - *token_start));
    return *this;
  }
  bool operator==(const Feed& /*end*/) const { return **this == '\0'; }

  Input* input;
  std::size_t* taken;
  /// Where the parser last emptied its buffers.
  const std::size_t* token_start;
};

/// The parser's own account of a syntax error, less its position and its echo of the input.
std::string explain(std::string_view message, std::string_view last_read) {
  const std::size_t start = message.find(" - ");
  if (start == std::string_view::npos) return "a number is too large";
  message.remove_prefix(start + 3);
  if (message.starts_with("invalid string: control character U+000A")) {
    return "a string has no closing quote";
  }
  if (message.starts_with("invalid literal") && !last_read.empty()) {
    return fmt::format("expected quoted text, a number, true, false or null at the end of {}",
                       shown(trimmed(last_read, " \t\n")));
  }
  return std::string(message.substr(0, message.find("; last read")));
}

/// What a key has: the text in a string's quotes, or else JSON.
struct KeyValue {
  std::string_view text;
  bool is_string = false;

  std::string json() const { return is_string ? Json(text).dump() : std::string(text); }
};

/// Receives the parser's events. Nothing is stored but the board, so other keys cost no memory.
class BoardEvents {
 public:
  BoardEvents(Input& input, JsonBoard& result, int outer_depth)
      : input_(input), result_(result), outer_depth_(outer_depth), builder_(input.memory) {}

  const std::size_t& token_start() const { return token_start_; }

  bool null() { return scalar({"null"}); }
  bool boolean(bool value) { return scalar({value ? "true" : "false"}); }
  bool number_integer(std::int64_t value) { return token({std::to_string(value)}); }
  bool number_unsigned(std::uint64_t value) { return token({std::to_string(value)}); }
  bool number_float(double /*value*/, const std::string& text) { return token({text}); }
  bool string(std::string& text) { return token({text, true}); }
  bool binary(Json::binary_t& /*value*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(true); }
  bool start_array(std::size_t /*size*/) { return open(depth_ > 2); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }

  bool key(std::string& name) {
    token_start_ = result_.length;
    if (depth_ > 1) return true;
    key_ = name;
    in_grid_ = is_word(name, "grid");
    if (in_grid_ && std::exchange(has_grid_, true)) note("the object has two grids");
    return true;
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) {
    constexpr std::size_t context = 20;
    const std::size_t start = std::max(result_.length, context) - context;
    const std::string_view last_read = input_.text.at_hand().substr(start, result_.length - start);
    result_.error = {};
    if (result_.length >= input_.text.most_ahead()) input_.memory.refuse_text();
    note("the JSON is broken: " + explain(error.what(), last_read));
    return false;
  }

  void finish() {
    if (result_.length > input_.text.most_ahead()) input_.memory.refuse_text();
    if (has_grid_) {
      builder_.finish(result_.board);
      // Beside a grid, the keys of the lists are like any others.
      for (const auto& list : lists_) ignore(list.first);
    } else {
      read_piece_lists(lists_, input_.memory, result_.board);
    }
    for (const std::string& name : ignored_) {
      input_.warn({{.line = result_.board.line}, fmt::format("ignored the key {}", name), true});
    }
  }

 private:
  bool token(KeyValue value) {
    token_start_ = result_.length;
    return scalar(value);
  }

  bool scalar(KeyValue value) {
    if (in_grid_) {
      const std::string cells = input_.symbols.translated(value.text);
      if (!value.is_string || (depth_ != 2 && (depth_ != 3 || cells.size() != 1))) refuse_grid();
      if (depth_ == 2) attempt([&] { builder_.add_row(cells); });
      if (depth_ == 3) row_ += cells;
    } else if (depth_ == 1) {
      attempt([&] { take(value); });
    }
    return true;
  }

  bool open(bool is_no_row) {
    if (in_grid_ && is_no_row) refuse_grid();
    if (depth_ == 1) value_start_ = result_.length - 1;
    if (++depth_ + outer_depth_ <= max_json_depth) return true;
    result_.error = {};
    note(json_too_deep);
    return false;
  }

  bool close() {
    if (in_grid_ && depth_ == 3) attempt([&] { builder_.add_row(std::exchange(row_, {})); });
    if (--depth_ != 1 || in_grid_) return true;
    const auto text = input_.text.at_hand().substr(value_start_, result_.length - value_start_);
    if (!is_word(key_, "id")) return scalar({text});
    input_.memory.require(json_document_cost * text.size());
    return scalar({Json::parse(text, nullptr, true, /*ignore_comments=*/true).dump()});
  }

  void take(KeyValue value) {
    Board& board = result_.board;
    const SettingNames& names = input_.names;
    if (is_word(key_, "id")) {
      board.id = value.json();
    } else if (names.resembled(key_) != nullptr) {
      // Null leaves a setting unstated, but it is how the output spells a turn limit of none.
      const bool is_null = !value.is_string && value.text == "null";
      const Setting* setting = is_null ? names.find(key_) : nullptr;
      if (setting != nullptr && setting->type != Setting::Type::limit) return;
      names.add(board.settings, key_, is_null ? "none" : value.text);
    } else if (const std::string_view list = list_key(key_); !list.empty()) {
      lists_[list] = value.json();
    } else if (const std::string_view name = requested_name(); !name.empty()) {
      std::erase_if(board.requested, [&](const RequestedKey& key) { return key.name == name; });
      board.requested.push_back({name, value.json()});
    } else if (sets_newer_setting(value)) {
      names.add(board.settings, key_, value.text);
    } else {
      ignore(key_);
    }
  }

  /// The key as the reader's caller spells it, or empty if it was not asked for.
  std::string_view requested_name() const {
    for (const std::string_view name : input_.requested_keys) {
      if (is_word(key_, name)) return name;
    }
    for (const std::string_view name : input_.requested_keys) {
      if (!is_slip_of(bare_name(key_), name)) continue;
      throw InputError(fmt::format("unknown key {}; did you mean {}?", shown(key_), name));
    }
    return {};
  }

  /// A word that is none of the setting's values counts too, so that it is refused as a bad one.
  bool sets_newer_setting(KeyValue value) const {
    const std::string_view start = value.text.substr(0, value.text.find(':'));
    const std::string word = bare_name(start);
    const bool is_one_word = value.is_string && !word.empty() && start.find(' ') == absent &&
                             std::ranges::all_of(word, is_letter);
    return (is_one_word && input_.names.is_newer(key_)) ||
           input_.names.plainly_set(key_, value.text);
  }

  void ignore(std::string_view key) {
    if (ignored_.size() < most_warnings) ignored_.push_back(shown(key));
  }

  void refuse_grid() { note(R"("grid" must be a list of rows in quotes, such as ["M.C", "..F"])"); }

  void note(const std::string& cause) {
    attempt([&] { throw InputError(cause); });
  }

  template <typename Step>
  void attempt(Step step) try {
    if (!result_.error.any()) step();
  } catch (const InputError& error) {
    // The parser reads one character past a number, and may have read past the last line.
    const std::string_view read = input_.text.at_hand().substr(0, result_.length);
    result_.error.note(error.what(), input_.text.line_at(trimmed(read, " \t\n").size()));
  }

  Input& input_;
  JsonBoard& result_;
  int outer_depth_;
  int depth_ = 0;
  std::string key_;
  std::size_t value_start_ = 0;
  std::size_t token_start_ = 0;
  bool in_grid_ = false;
  bool has_grid_ = false;
  GridBuilder builder_;
  /// A row that is written as a list of cells.
  std::string row_;
  std::vector<std::string> ignored_;
  ListedValues lists_;
};

}  // namespace

JsonBoard parse_json_board(Input& input, int depth) {
  JsonBoard result{.board = {.line = input.text.line()}};
  BoardEvents events(input, result, depth);
  const Feed feed{&input, &result.length, &events.token_start()};
  FirstError too_large;
  result.is_broken = true;
  too_large.attempt(result.board.line, [&] {
    result.is_broken = !Json::sax_parse(feed, feed, &events, Json::input_format_t::json,
                                        /*strict=*/false, /*ignore_comments=*/true);
  });
  if (too_large.any()) result.error = too_large;
  if (!result.is_broken) result.error.attempt(result.board.line, [&] { events.finish(); });
  if (input.graphs.keeps_source && !result.error.any())
    result.board.source = input.text.at_hand().substr(0, result.length);
  return result;
}

}  // namespace catmouse::formats
