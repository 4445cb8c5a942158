#pragma once

#include <string>

namespace catmouse::bench {

/// Times seeded starts on a Moving AI map: races for one food, and close chases with none.
void measure_starts_on(const std::string& path);

/// Compares solve() and winner() with the tables alone, on boards where those fit.
void measure_starts_against_tables();

}  // namespace catmouse::bench
