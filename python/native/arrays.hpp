#pragma once

#include <nanobind/ndarray.h>

#include <cstddef>
#include <initializer_list>
#include <memory>
#include <utility>
#include <vector>

#include "leaving.hpp"
#include "values.hpp"

namespace catmouse::python {

/// A NumPy array that takes over the values.
template <typename Value>
nb::object to_array(std::vector<Value> values, std::initializer_list<std::size_t> shape) {
  // Running NumPy's own code inside nanobind would leave no way to park the thread.
  or_park([] { return nb::module_::import_("numpy"); });
  auto held = std::make_unique<std::vector<Value>>(std::move(values));
  Value* const data = held->data();
  const nb::capsule owner(held.release(), [](void* vector) noexcept {
    delete static_cast<std::vector<Value>*>(vector);
  });
  return nb::ndarray<nb::numpy, Value>(data, shape, owner).cast();
}

}  // namespace catmouse::python
