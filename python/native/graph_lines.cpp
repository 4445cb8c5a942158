#include "graph_lines.hpp"

#include <algorithm>
#include <utility>

#include "arrays.hpp"
#include "formats/graphs/graph6.hpp"
#include "keywords.hpp"
#include "pursuit/settings.hpp"
#include "questions/number_stream.hpp"
#include "running.hpp"

namespace catmouse::python {
namespace {

/// None for an object that is neither str nor bytes.
std::optional<std::string_view> characters_of(nb::handle text) {
  Py_ssize_t size = 0;
  if (PyUnicode_CheckExact(text.ptr()) || PyUnicode_Check(text.ptr())) {
    const char* const characters = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
    if (characters == nullptr) nb::raise_python_error();
    return std::string_view(characters, size);
  }
  if (!PyBytes_Check(text.ptr())) return std::nullopt;
  char* bytes = nullptr;
  PyBytes_AsStringAndSize(text.ptr(), &bytes, &size);
  return std::string_view(bytes, size);
}

/// Gathers graphs' lines as the library takes them: bare, and each with its end.
class GraphLines {
 public:
  void add(std::string_view line) {
    constexpr std::size_t lines_between_checks = 1 << 16;
    if (++count_ % lines_between_checks == 0) check_signals();
    const auto is_blank = [](unsigned char character) { return character <= ' '; };
    while (!line.empty() && is_blank(line.back())) line.remove_suffix(1);
    while (!line.empty() && is_blank(line.front())) line.remove_prefix(1);
    if (line.starts_with('>')) line = formats::without_graph6_header(line);
    text_.append(line) += '\n';
  }

  void add_all(std::string_view text) {
    text_.reserve(text.size() + 1);
    for (std::size_t end = 0; !text.empty(); text.remove_prefix(std::min(end + 1, text.size()))) {
      end = std::min(text.find('\n'), text.size());
      add(text.substr(0, end));
    }
  }

  /// Without blank lines at the end. Any other would put the numbers out of step, so it is an
  /// error.
  std::string_view text() const {
    const std::size_t last = text_.find_last_not_of('\n');
    return std::string_view(text_).substr(0, last == std::string::npos ? 0 : last + 2);
  }

  /// Throws InputError if an item held several lines, for the same reason.
  void require_one_each() const {
    if (std::cmp_equal(std::ranges::count(text_, '\n'), count_)) return;
    throw InputError("an item has several lines; give one graph in each, or all as one text");
  }

 private:
  std::string text_;
  std::size_t count_ = 0;
};

GraphLines gather(nb::handle lines) {
  GraphLines gathered;
  if (const auto text = characters_of(lines)) {
    gathered.add_all(*text);
    return gathered;
  }
  const nb::tuple items = items_of(lines, "lines", "graph6 text, or a list of its lines");
  for (const nb::handle item : items) {
    const auto line = characters_of(item);
    if (!line) refuse_type("each line", "str or bytes", item);
    gathered.add(*line);
  }
  gathered.require_one_each();
  return gathered;
}

}  // namespace

nb::object cop_numbers(nb::handle lines, const nb::dict& given) {
  Keywords keywords(given);
  const Settings settings = keywords.take_settings(pursuit::settings().all());
  const Limits limits = keywords.take_limits();
  keywords.finish();
  const GraphLines gathered = gather(lines);
  std::vector<int> numbers = unlocked(limits, [&](const Limits& watched) {
    return questions::numbers_of_lines(gathered.text(), settings, watched);
  });
  const std::size_t count = numbers.size();
  return to_array(std::move(numbers), {count});
}

}  // namespace catmouse::python
