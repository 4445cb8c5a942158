#include "formats/boards/json_board.hpp"

#include <fmt/format.h>

#include <iterator>
#include <map>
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
/// The same for a list that is parsed as a document.
constexpr std::uint64_t document_cost = 48;

/// Feeds the parser from the reader, and counts what it takes.
struct Feed {
  // NOLINTBEGIN(readability-identifier-naming)
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = char;
  // NOLINTEND(readability-identifier-naming)

  char operator*() const { return text->peek(*taken); }
  Feed& operator++() {
    text->memory().require(token_cost * (++*taken - *token_start));
    return *this;
  }
  bool operator==(const Feed& /*end*/) const { return **this == '\0'; }

  TextReader* text;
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

/// Receives the parser's events. Nothing is stored but the board, so other keys cost no memory.
class BoardEvents {
 public:
  BoardEvents(Input& input, JsonBoard& result, int outer_depth)
      : input_(input), result_(result), outer_depth_(outer_depth), builder_(input.text.memory()) {}

  const std::size_t& token_start() const { return token_start_; }

  bool null() { return scalar("null"); }
  bool boolean(bool value) { return scalar(value ? "true" : "false"); }
  bool number_integer(std::int64_t value) { return number(std::to_string(value)); }
  bool number_unsigned(std::uint64_t value) { return number(std::to_string(value)); }
  bool number_float(double /*value*/, const std::string& text) { return number(text); }
  bool binary(Json::binary_t& /*value*/) { return false; }

  bool string(std::string& text) {
    token_start_ = result_.length;
    if (field_ == Field::grid && !input_.symbols.are_usual())
      text = input_.symbols.translated(text);
    if (field_ == Field::grid && depth_ == 2) {
      attempt([&] { builder_.add_row(text); });
    } else if (field_ == Field::grid && depth_ == 3 && text.size() == 1) {
      row_ += text;
    } else if (field_ != Field::setting && field_ != Field::other && depth_ == 1) {
      return scalar(Json(text).dump(), true);
    } else {
      return scalar(text, true);
    }
    return true;
  }

  bool key(std::string& name) {
    token_start_ = result_.length;
    if (depth_ > 1) return true;
    key_ = name;
    field_ = field_of(name);
    if (field_ == Field::grid && std::exchange(has_grid_, true)) note("the object has two grids");
    return true;
  }

  bool start_object(std::size_t /*size*/) {
    if (field_ == Field::grid) refuse_grid();
    return open();
  }
  bool start_array(std::size_t /*size*/) {
    if (field_ == Field::grid && depth_ > 2) refuse_grid();
    return open();
  }
  bool end_object() { return close(); }
  bool end_array() {
    if (field_ == Field::grid && depth_ == 3) attempt([&] { builder_.add_row(row_); });
    row_.clear();
    return close();
  }

  bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                   const Json::exception& error) {
    constexpr std::size_t context = 20;
    const std::size_t start = std::max(result_.length, context) - context;
    const std::string_view last_read = input_.text.at_hand().substr(start, result_.length - start);
    result_.error = {};
    if (result_.length >= input_.text.most_ahead()) input_.text.memory().refuse_text();
    note("the JSON is broken: " + explain(error.what(), last_read));
    return false;
  }

  void finish() {
    const std::int64_t line = result_.board.line;
    if (result_.length > input_.text.most_ahead()) {
      result_.error.attempt(line, [&] { input_.text.memory().refuse_text(); });
    }
    result_.error.attempt(line, [&] { finish_board(); });
    if (result_.error.any()) return;
    for (const std::string& name : ignored_) {
      input_.warn({{.line = line}, fmt::format("ignored the key {}", name), true});
    }
  }

 private:
  enum class Field : std::uint8_t { other, grid, id, setting, list, requested };

  /// Where a value stands in the text.
  struct Extent {
    std::size_t start = 0;
    std::size_t length = 0;
  };

  Field field_of(std::string_view name) {
    if (is_word(name, "grid")) return Field::grid;
    if (is_word(name, "id")) return Field::id;
    if (input_.names.resembled(name) != nullptr) return Field::setting;
    if (!list_key(name).empty()) return Field::list;
    for (const std::string_view key : input_.requested_keys) {
      requested_key_ = key;
      if (is_word(name, key)) return Field::requested;
    }
    for (const std::string_view key : input_.requested_keys) {
      if (!is_slip_of(bare_name(name), key)) continue;
      note(fmt::format("unknown key {}; did you mean {}?", shown(name), key));
    }
    return Field::other;
  }

  bool number(const std::string& text) {
    token_start_ = result_.length;
    return scalar(text);
  }

  bool scalar(const std::string& text, bool quoted = false) {
    if (field_ == Field::grid) refuse_grid();
    if (depth_ > 1) return true;
    // Null leaves a setting unstated, but it is how the output spells a turn limit of none.
    if (field_ == Field::setting && !quoted && text == "null") {
      const Setting* setting = input_.names.find(key_);
      if (setting == nullptr || setting->type == Setting::Type::limit) take_value("none");
    } else if (field_ == Field::other && sets_newer_setting(text, quoted)) {
      add_to_settings(text);
    } else if (field_ == Field::list) {
      listed_scalars_.insert_or_assign(list_key(key_), text);
    } else {
      take_value(text);
    }
    return true;
  }

  /// A word that is none of the setting's values counts too, so that it is refused as a bad one.
  bool sets_newer_setting(std::string_view value, bool quoted) const {
    const std::string word = bare_name(value.substr(0, value.find(':')));
    const bool is_one_word = quoted && !word.empty() && std::ranges::all_of(word, is_letter) &&
                             value.substr(0, value.find(':')).find(' ') == absent;
    return (is_one_word && input_.names.is_newer(key_)) || input_.names.plainly_set(key_, value);
  }

  void take_value(std::string_view text) {
    if (field_ == Field::id) result_.board.id = text;
    if (field_ == Field::setting) add_to_settings(text);
    if (field_ == Field::requested) {
      std::vector<RequestedKey>& keys = result_.board.requested;
      std::erase_if(keys, [&](const RequestedKey& key) { return key.name == requested_key_; });
      keys.push_back({requested_key_, std::string(text)});
    }
    if (field_ == Field::other) ignore(key_);
  }

  void add_to_settings(std::string_view value) {
    attempt([&] { input_.names.add(result_.board.settings, key_, value); });
  }

  void ignore(std::string_view key) {
    if (ignored_.size() < most_warnings) ignored_.push_back(shown(key));
  }

  /// Beside a grid, the keys of the lists are like any others.
  void finish_board() {
    ListedValues values(listed_scalars_.begin(), listed_scalars_.end());
    for (const auto& [key, extent] : lists_) values[key] = text_of(extent);
    if (!has_grid_) return read_piece_lists(values, input_.memory, result_.board);
    for (const auto& value : values) ignore(value.first);
    builder_.finish(result_.board);
  }

  std::string_view text_of(Extent extent) const {
    return input_.text.at_hand().substr(extent.start, extent.length);
  }

  bool open() {
    if (depth_ == 1) value_start_ = result_.length - 1;
    if (++depth_ + outer_depth_ <= max_json_depth) return true;
    result_.error = {};
    note(json_too_deep);
    return false;
  }

  bool close() {
    if (--depth_ != 1) return true;
    const Extent extent{value_start_, result_.length - value_start_};
    const bool lists_pieces = field_ == Field::list && list_key(key_) != "graph";
    if (lists_pieces || field_ == Field::id || field_ == Field::requested) {
      input_.text.memory().require(document_cost * extent.length);
    }
    if (field_ == Field::list) {
      lists_[list_key(key_)] = extent;
    } else if (field_ == Field::id) {
      take_value(Json::parse(text_of(extent), nullptr, true, true).dump());
    } else {
      take_value(text_of(extent));
    }
    return true;
  }

  void refuse_grid() { note(R"("grid" must be a list of rows in quotes, such as ["M.C", "..F"])"); }

  void note(const std::string& cause) {
    if (result_.error.any()) return;
    // The parser reads one character past a number, and may have read past the last line.
    const std::string_view read = input_.text.at_hand().substr(0, result_.length);
    result_.error.note(cause, input_.text.line_at(trimmed(read, " \t\n").size()));
  }

  template <typename Step>
  void attempt(Step step) {
    try {
      if (!result_.error.any()) step();
    } catch (const InputError& error) {
      note(error.what());
    }
  }

  Input& input_;
  JsonBoard& result_;
  int outer_depth_;
  int depth_ = 0;
  Field field_ = Field::other;
  std::string key_;
  std::string_view requested_key_;
  std::size_t value_start_ = 0;
  std::size_t token_start_ = 0;
  bool has_grid_ = false;
  GridBuilder builder_;
  /// A row that is written as a list of cells.
  std::string row_;
  std::vector<std::string> ignored_;
  std::map<std::string_view, Extent> lists_;
  std::map<std::string_view, std::string> listed_scalars_;
};

}  // namespace

JsonBoard parse_json_board(Input& input, int depth) {
  JsonBoard result{.board = {.line = input.text.line()}};
  BoardEvents events(input, result, depth);
  const Feed feed{&input.text, &result.length, &events.token_start()};
  FirstError too_large;
  result.is_broken = true;
  too_large.attempt(result.board.line, [&] {
    result.is_broken = !Json::sax_parse(feed, feed, &events, Json::input_format_t::json,
                                        /*strict=*/false, /*ignore_comments=*/true);
  });
  if (too_large.any()) result.error = too_large;
  if (!result.is_broken) events.finish();
  if (input.graphs.keeps_source)
    result.board.source = input.text.at_hand().substr(0, result.length);
  return result;
}

}  // namespace catmouse::formats
