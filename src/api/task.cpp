#include "api/task.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>
#include <utility>

#include "formats/boards/board_reader.hpp"

namespace catmouse::api {
namespace {

using Json = nlohmann::json;

constexpr const char* not_json = "the body must be JSON in UTF-8, such as {\"grid\": [\"M.C.F\"]}";

/// Receives the parser's events, and keeps the extras of each outermost object. It builds no
/// document, so a large body costs no more memory than its moves.
class ExtrasEvents {
 public:
  std::vector<Extras> found;

  bool null() const { return depth_ == 1 || other(); }
  bool number_integer(std::int64_t /*value*/) const { return other(); }
  bool number_float(double /*value*/, const std::string& /*text*/) const { return other(); }
  bool binary(Json::binary_t& /*value*/) const { return other(); }

  bool boolean(bool value) {
    if (!at("tree", 1)) return other();
    found.back().options.tree = value;
    return true;
  }

  bool string(std::string& text) {
    if (!at("search", 1) && !at("want", 1)) return other();
    (key_ == "want" ? found.back().want : found.back().options.search) = text;
    return true;
  }

  bool number_unsigned(std::uint64_t value) {
    if (!at("played", 3) || value > Size::max_side) return other();
    coordinates_.push_back(static_cast<int>(value));
    return true;
  }

  bool key(std::string& name) {
    if (depth_ == 1) key_ = name;
    return true;
  }

  bool start_object(std::size_t /*size*/) {
    if (depth_++ > 0) return other();
    if (found.size() == max_tasks) throw InputError(not_json);
    found.emplace_back();
    return true;
  }

  bool end_object() {
    if (--depth_ == 0) key_.clear();
    return true;
  }

  bool start_array(std::size_t /*size*/) {
    if (depth_ == 0) return true;
    ++depth_;
    return at("played", 2) || at("played", 3) || other();
  }

  bool end_array() {
    if (at("played", 3)) {
      if (coordinates_.size() != 2) return other();
      found.back().moves.push_back({coordinates_[0], coordinates_[1]});
      coordinates_.clear();
    }
    if (depth_ > 0) --depth_;
    return true;
  }

  static bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                          const Json::exception& /*error*/) {
    throw InputError(not_json);
  }

 private:
  bool at(std::string_view key, int depth) const { return key_ == key && depth_ == depth; }

  /// Passes over a value, unless it is the wrong kind of value for one of the extras.
  bool other() const {
    if (key_ == "search") throw InputError(R"("search" must be a name in quotes, such as "bfs")");
    if (key_ == "tree") throw InputError(R"("tree" must be true or false)");
    if (key_ == "played") throw InputError(R"("played" must be a list of cells)");
    return true;
  }

  /// 1 among the keys of a board's object.
  int depth_ = 0;
  std::string key_;
  std::vector<int> coordinates_;
};

std::vector<Extras> read_extras(std::string_view body) {
  ExtrasEvents events;
  std::istringstream stream{std::string(body)};
  while (!(stream >> std::ws).eof()) {
    Json::sax_parse(stream, &events, Json::input_format_t::json, /*strict=*/false,
                    /*ignore_comments=*/true);
  }
  return std::move(events.found);
}

}  // namespace

std::vector<Task> read_tasks(std::string_view body) {
  std::vector<Task> tasks;
  formats::BoardReader reader(formats::bytes_of(body));
  while (auto board = reader.next()) {
    if (tasks.size() == max_tasks) {
      throw InputError(fmt::format("a request may hold at most {} boards", max_tasks));
    }
    tasks.push_back({*std::move(board)});
  }
  std::vector<Extras> extras = read_extras(body);
  if (extras.size() != tasks.size()) throw InputError(not_json);
  for (std::size_t index = 0; index < tasks.size(); ++index) {
    tasks[index].extras = std::move(extras[index]);
  }
  return tasks;
}

}  // namespace catmouse::api
