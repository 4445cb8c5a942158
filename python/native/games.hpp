#pragma once

/// Each game's part of the extension module. The package's own modules wrap these.

#include "values.hpp"

namespace catmouse::python {

void bind_duel(nb::module_& module);
void bind_hunt_state(nb::module_& module);
void bind_hunt(nb::module_& module);
void bind_pursuit(nb::module_& module);

}  // namespace catmouse::python
