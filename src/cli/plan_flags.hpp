#pragma once

#include <string_view>

#include "cli/command.hpp"
#include "formats/plans/plan_reader.hpp"

namespace catmouse::cli {

/// The flags that say how other people's plans are written.
inline void declare_plan_flags(Arguments& arguments, formats::PlanOptions& options) {
  arguments.option("--label", "TEXT", "Take the plan from the last line whose label holds this",
                   [&options](std::string_view text) { options.label = text; });
  hunt::Notation& notation = options.notation;
  arguments.flag("--plan-xy", "Read the plans' cells as column,row", notation.xy);
  arguments.flag("--plan-one-based", "Count the plans' cells from 1", notation.one_based);
  arguments.flag("--plan-reversed", "Read the plans from the capture back to the start",
                 notation.reversed);
}

}  // namespace catmouse::cli
