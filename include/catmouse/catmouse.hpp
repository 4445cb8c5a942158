#pragma once

/// The whole public API.

#include "catmouse/check.hpp"
#include "catmouse/duel.hpp"
#include "catmouse/errors.hpp"
#include "catmouse/graph.hpp"
#include "catmouse/grid.hpp"
#include "catmouse/hunt.hpp"
#include "catmouse/hunt_heuristic.hpp"
#include "catmouse/hunt_state.hpp"
#include "catmouse/limits.hpp"
#include "catmouse/proofs.hpp"
#include "catmouse/pursuit.hpp"
#include "catmouse/read.hpp"
#include "catmouse/shape.hpp"
#include "catmouse/version.hpp"
