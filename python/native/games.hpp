#pragma once

/// Each game's part of the extension module. The package's own modules wrap these.

#include "catmouse/hunt.hpp"
#include "values.hpp"

namespace catmouse::python {

/// From a list of moves, each with a cell for each cat.
hunt::Plan plan_of(nb::handle moves);

void bind_duel(nb::module_& module);
void bind_hunt_state(nb::module_& module);
void bind_hunt(nb::module_& module);
void bind_hunt_marks(nb::module_& module);
void bind_pursuit(nb::module_& module);
void bind_proofs(nb::module_& module);

}  // namespace catmouse::python
