#include "proofs/line_reader.hpp"

#include <fmt/format.h>

#include <charconv>
#include <nlohmann/json.hpp>

#include "formats/text/words.hpp"

namespace catmouse::proofs {

LineReader::LineReader(const turns::Setup& setup, int place_limit)
    : setup_(setup), place_limit_(place_limit) {
  for (int vertex = 0; vertex < std::ssize(setup.names); ++vertex) {
    vertices_.emplace(setup.names[vertex], vertex);
  }
}

const LineReader::Line& LineReader::read_line(std::string_view text) {
  rest_ = text;
  Position& position = line_.position;
  expect("[");
  position.to_move = skip(R"("mouse")") ? Side::mouse : Side::cat;
  if (position.to_move == Side::cat && !skip(R"("cat")")) refuse(R"("mouse" or "cat")");
  expect(",");
  position.mouse = skip("null") ? unplaced : take_place();
  expect(",");
  take_places(position.cats);
  expect(",");
  take_places(line_.to);
  expect("]");
  skip_spaces();
  if (!rest_.empty()) refuse("the end of the line");
  return line_;
}

std::vector<int> LineReader::read_places(std::string_view text) {
  rest_ = text;
  std::vector<int> places;
  take_places(places);
  return places;
}

void LineReader::take_places(std::vector<int>& places) {
  places.clear();
  expect("[");
  if (skip("]")) return;
  do {
    places.push_back(take_place());
  } while (skip(","));
  expect("]");
}

int LineReader::take_place() {
  if (setup_.grid == nullptr) return take_vertex();
  const Size size = setup_.grid->size();
  if (!skip("[")) refuse("a cell such as [2, 7]");
  const int row = take_number_below(size.rows);
  expect(",");
  const int col = take_number_below(size.cols);
  expect("]");
  return row == off_board || col == off_board ? off_board : size.index_of({row, col});
}

int LineReader::take_vertex() {
  if (vertices_.empty()) return take_number_below(place_limit_);
  const auto found = vertices_.find(take_name());
  return found == vertices_.end() ? off_board : found->second;
}

int LineReader::take_number_below(int limit) {
  skip_spaces();
  int number = off_board;
  const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), number);
  if (error == std::errc::invalid_argument) refuse("a whole number");
  rest_.remove_prefix(end - rest_.data());
  return number >= 0 && number < limit ? number : off_board;
}

std::string LineReader::take_name() {
  skip_spaces();
  if (!rest_.starts_with('"')) refuse("a vertex's name in quotes");
  std::size_t end = 1;
  while (end < rest_.size() && rest_[end] != '"') end += rest_[end] == '\\' ? 2 : 1;
  if (end >= rest_.size()) refuse("a name with both its quotes");
  const std::string_view quoted = rest_.substr(0, end + 1);
  std::string name(quoted.substr(1, end - 1));
  if (name.find('\\') != std::string::npos) {
    const auto parsed = nlohmann::json::parse(quoted, nullptr, /*allow_exceptions=*/false);
    if (!parsed.is_string()) refuse("a name with JSON's escapes");
    name = parsed.get<std::string>();
  }
  rest_.remove_prefix(quoted.size());
  return name;
}

void LineReader::skip_spaces() {
  while (rest_.starts_with(' ') || rest_.starts_with('\t')) rest_.remove_prefix(1);
}

bool LineReader::skip(std::string_view word) {
  skip_spaces();
  if (!rest_.starts_with(word)) return false;
  rest_.remove_prefix(word.size());
  return true;
}

void LineReader::expect(std::string_view word) {
  if (!skip(word)) refuse(fmt::format("'{}'", word));
}

void LineReader::refuse(std::string_view wanted) const {
  throw InputError(rest_.empty()
                       ? fmt::format("the line is cut short: expected {}", wanted)
                       : fmt::format("expected {}, not {}", wanted, formats::shown(rest_)));
}

}  // namespace catmouse::proofs
