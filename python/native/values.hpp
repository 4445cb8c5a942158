#pragma once

/// Cells, sizes and settings, to and from Python.
///
/// Each conversion from Python raises TypeError for the wrong kind of object, and InputError for a
/// number out of range. `what` names the argument in those messages.

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstdint>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "catmouse/grid.hpp"
#include "core/budget.hpp"
#include "core/setting.hpp"

namespace catmouse::python {

namespace nb = nanobind;

[[noreturn]] void refuse_type(std::string_view what, std::string_view wanted, nb::handle got);

/// Takes over a new reference from Python's C API, or raises the error that null stands for.
nb::object checked(PyObject* made);

/// The view lasts as long as the object.
std::string_view text_of(nb::handle text, std::string_view what);
int integer_of(nb::handle number, std::string_view what);
std::uint64_t count_of(nb::handle number, std::string_view what, std::uint64_t least = 0);
bool truth_of(nb::handle truth, std::string_view what);
double real_of(nb::handle number, std::string_view what);
Cell cell_of(nb::handle pair, std::string_view what);
/// From (rows, cols), "12x30", or the side of a square.
Size size_of(nb::handle size);
SettingValue value_of(const Setting& setting, nb::handle value);

/// The items of anything that can be looped over, but for text.
nb::tuple items_of(nb::handle items, std::string_view what, std::string_view wanted);
/// A set's come in reading order.
std::vector<Cell> cells_of(nb::handle pairs, std::string_view what);

nb::object to_python(Cell cell);
nb::object to_python(Size size);
nb::object to_python(const std::optional<Cell>& cell);
nb::object to_python(std::optional<Side> side);
/// By their keywords.
nb::dict to_python(const Settings& settings);
/// Text that quotes an input may not be valid UTF-8.
nb::str to_python(std::string_view text);

template <typename Items, typename Convert>
nb::object to_tuple(const Items& items, Convert convert) {
  nb::object tuple = checked(PyTuple_New(std::ssize(items)));
  Py_ssize_t index = 0;
  for (const auto& item : items) {
    PyTuple_SetItem(tuple.ptr(), index++, convert(item).release().ptr());
  }
  return tuple;
}

template <typename Items>
nb::object to_tuple(const Items& items) {
  return to_tuple(items, [](const auto& item) { return to_python(item); });
}

/// "cat_jump" for "cat-jump".
std::string keyword_for(std::string_view name);

/// Raises KeyboardInterrupt, or whatever else a signal's handler does.
void check_signals();

/// A class's `__reduce_ex__`. Pickle's first two protocols cannot make an extension's object by
/// themselves, but can store what the third would.
nb::object reduce_for_any_protocol(nb::handle self, nb::handle protocol);

/// A list of tuples whose length grows exponentially with the pieces. It raises GaveUp rather than
/// fill the memory, and Ctrl-C stops it.
class LongList {
 public:
  /// Refuses at once if so many tuples, of `width` cells or places each, cannot fit.
  LongList(double expected, std::size_t width);

  void append(nb::handle tuple);
  nb::list take() { return std::move(list_); }

 private:
  Limits limits_;
  Budget budget_{limits_};
  std::uint64_t bytes_each_;
  nb::list list_;
};

}  // namespace catmouse::python
