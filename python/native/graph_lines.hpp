#pragma once

#include "values.hpp"

namespace catmouse::python {

/// `pursuit.cop_numbers`: the lines are one text, or an iterable with a text for each.
nb::object cop_numbers(nb::handle lines, const nb::dict& given);

}  // namespace catmouse::python
