#include "values.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <limits>

#include "core/geometry.hpp"
#include "core/text.hpp"
#include "formats/boards/setting_values.hpp"
#include "leaving.hpp"

namespace catmouse::python {
namespace {

std::string shown(nb::handle object) {
  constexpr std::size_t longest = 40;
  const nb::str repr = or_park([&] { return nb::repr(object); });
  const std::string_view text = text_of(repr, "a repr");
  return text.size() <= longest ? std::string(text) : valid_utf8(text.substr(0, longest)) + "...";
}

bool is_text(nb::handle object) {
  return PyUnicode_Check(object.ptr()) || PyBytes_Check(object.ptr());
}

bool is_integer(nb::handle object) {
  return PyIndex_Check(object.ptr()) != 0 && !PyBool_Check(object.ptr());
}

bool is_numpy_bool(nb::handle object) {
  return nb::isinstance(object, nb::module_::import_("numpy").attr("bool_"));
}

template <typename Integer>
Integer integer_from(nb::handle number, std::string_view what, Integer least) {
  if (!is_integer(number)) refuse_type(what, "a whole number", number);
  Integer value = 0;
  if (nb::try_cast(checked(PyNumber_Index(number.ptr())), value) && value >= least) return value;
  throw InputError(fmt::format("{} must be from {} to {}, not {}", what, least,
                               std::numeric_limits<Integer>::max(), shown(number)));
}

/// A setting's value as board text would have it.
std::string spelt(const Setting& setting, nb::handle value) {
  if (value.is_none()) return "none";
  if (PyBool_Check(value.ptr())) return value.is(Py_True) ? "true" : "false";
  if (PyLong_CheckExact(value.ptr())) {
    if (long long small = 0; nb::try_cast(value, small)) return std::to_string(small);
    return nb::str(value).c_str();
  }
  const std::string keyword = keyword_for(setting.name);
  if (PyUnicode_Check(value.ptr())) return std::string(text_of(value, keyword));
  if (setting.type == Setting::Type::shape) {
    std::vector<std::string> leaps;
    for (const Cell leap : cells_of(value, keyword)) leaps.push_back(to_text(leap));
    return fmt::format("leaps:{}", fmt::join(leaps, "/"));
  }
  if (is_integer(value)) return spelt(setting, checked(PyNumber_Index(value.ptr())));
  if (is_numpy_bool(value)) return spelt(setting, nb::bool_(value));
  refuse_type(keyword, "a whole number, a string, a bool or None", value);
}

}  // namespace

void refuse_type(std::string_view what, std::string_view wanted, nb::handle got) {
  throw nb::type_error(fmt::format("{} must be {}, not {}", what, wanted, shown(got)).c_str());
}

nb::object checked(PyObject* made) {
  if (made == nullptr) nb::raise_python_error();
  return nb::steal(made);
}

std::string_view text_of(nb::handle text, std::string_view what) {
  if (!PyUnicode_Check(text.ptr())) refuse_type(what, "a string", text);
  Py_ssize_t length = 0;
  const char* bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &length);
  if (bytes == nullptr) nb::raise_python_error();
  return {bytes, static_cast<std::size_t>(length)};
}

int integer_of(nb::handle number, std::string_view what) {
  return integer_from(number, what, std::numeric_limits<int>::min());
}

std::uint64_t count_of(nb::handle number, std::string_view what, std::uint64_t least) {
  return integer_from(number, what, least);
}

bool truth_of(nb::handle truth, std::string_view what) {
  if (!PyLong_Check(truth.ptr()) && !is_numpy_bool(truth)) refuse_type(what, "a bool", truth);
  return PyObject_IsTrue(truth.ptr()) == 1;
}

double real_of(nb::handle number, std::string_view what) {
  if (PyNumber_Check(number.ptr()) == 0) refuse_type(what, "a number", number);
  const double value = PyFloat_AsDouble(number.ptr());
  if (value == -1 && PyErr_Occurred() != nullptr) nb::raise_python_error();
  return value;
}

nb::tuple items_of(nb::handle items, std::string_view what, std::string_view wanted) {
  if (PyTuple_CheckExact(items.ptr())) return nb::borrow<nb::tuple>(items);
  const bool iterable = PySequence_Check(items.ptr()) != 0 || nb::hasattr(items, "__iter__");
  if (is_text(items) || !iterable) refuse_type(what, wanted, items);
  return or_park([&] { return nb::tuple(items); });
}

Cell cell_of(nb::handle pair, std::string_view what) {
  constexpr std::string_view wanted = "a pair of whole numbers such as (2, 7)";
  // A set has no first and second.
  if (PySequence_Check(pair.ptr()) == 0) refuse_type(what, wanted, pair);
  const nb::tuple parts = items_of(pair, what, wanted);
  if (parts.size() != 2 || !is_integer(parts[0]) || !is_integer(parts[1])) {
    refuse_type(what, wanted, pair);
  }
  return {integer_of(parts[0], what), integer_of(parts[1], what)};
}

std::vector<Cell> cells_of(nb::handle pairs, std::string_view what) {
  constexpr std::string_view wanted = "a list of pairs such as [(2, 7)]";
  std::vector<Cell> cells;
  for (const nb::handle pair : items_of(pairs, what, wanted)) {
    if (PySequence_Check(pair.ptr()) == 0) refuse_type(what, wanted, pairs);
    cells.push_back(cell_of(pair, fmt::format("each of {}", what)));
  }
  if (PyAnySet_Check(pairs.ptr())) std::ranges::sort(cells);
  return cells;
}

Size size_of(nb::handle size) {
  if (PyUnicode_Check(size.ptr())) {
    if (const auto spelt_size = size_in(text_of(size, "size"))) return *spelt_size;
    throw InputError(
        fmt::format("a size is rows by columns, such as '12x30', not {}", shown(size)));
  }
  if (PySequence_Check(size.ptr()) != 0) {
    const Cell extent = cell_of(size, "size");
    return {extent.row, extent.col};
  }
  const int side = integer_of(size, "size");
  return {side, side};
}

SettingValue value_of(const Setting& setting, nb::handle value) {
  return formats::parse_value(setting, spelt(setting, value));
}

nb::object to_python(Cell cell) { return nb::make_tuple(cell.row, cell.col); }

nb::object to_python(Size size) { return nb::make_tuple(size.rows, size.cols); }

nb::object to_python(const std::optional<Cell>& cell) {
  return cell ? to_python(*cell) : nb::none();
}

nb::object to_python(std::optional<Side> side) {
  if (!side) return nb::none();
  return to_python(to_text(*side));
}

nb::dict to_python(const Settings& settings) {
  nb::dict values;
  for (const auto& [setting, value] : settings) {
    const nb::str keyword = to_python(keyword_for(setting->name));
    if (const int* count = std::get_if<int>(&value)) {
      values[keyword] = *count;
    } else if (const bool* truth = std::get_if<bool>(&value)) {
      values[keyword] = *truth;
    } else if (std::holds_alternative<NoLimit>(value)) {
      values[keyword] = nb::none();
    } else {
      values[keyword] = to_text(value);
    }
  }
  return values;
}

nb::str to_python(std::string_view text) {
  return nb::borrow<nb::str>(
      checked(PyUnicode_DecodeUTF8(text.data(), std::ssize(text), "replace")));
}

std::string keyword_for(std::string_view name) {
  std::string keyword(name);
  std::ranges::replace(keyword, '-', '_');
  return keyword;
}

void check_signals() {
  if (or_park(PyErr_CheckSignals) != 0) nb::raise_python_error();
}

nb::object reduce_for_any_protocol(nb::handle self, nb::handle /*protocol*/) {
  const nb::module_ builtins = nb::module_::import_("builtins");
  return call(builtins.attr("object").attr("__reduce_ex__"), self, nb::int_(2));
}

LongList::LongList(double expected, std::size_t width) : bytes_each_(72 * (width + 1)) {
  constexpr double most = 0x1p62;
  budget_.require_room(static_cast<std::uint64_t>(std::min(most, expected * bytes_each_)));
}

void LongList::append(nb::handle tuple) {
  check_signals();
  budget_.claim(bytes_each_);
  list_.append(tuple);
}

}  // namespace catmouse::python
