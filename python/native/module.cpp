#include <fmt/format.h>

#include <exception>

#include "boards.hpp"
#include "catmouse/pursuit.hpp"
#include "catmouse/version.hpp"
#include "core/text.hpp"
#include "games.hpp"
#include "lab/boards.hpp"
#include "leaving.hpp"

namespace catmouse::python {
namespace {

template <typename... Arguments>
void raise_own(const char* type_name, const Arguments&... arguments) {
  const nb::object type = nb::module_::import_("catmouse._errors").attr(type_name);
  PyErr_SetObject(type.ptr(), call(type, nb::cast(arguments)...).ptr());
}

std::string with_remedies(const InputError& error) {
  std::vector<std::string> keywords;
  for (const std::string& remedy : error.remedies()) keywords.push_back(keyword_for(remedy) + '=');
  std::string message = located(error.place(), error.what());
  return keywords.empty() ? message : fmt::format("{}, or give {}", message, listed(keywords));
}

/// As the command line's JSON names them.
nb::dict known_of(const pursuit::Bounds& bounds) {
  nb::dict known;
  known["more_than"] = bounds.more_than;
  known["at_most"] = bounds.at_most;
  if (!bounds.at_most) return known;
  nb::dict why;
  why["lower"] = to_python(bounds.why.lower);
  why["upper"] = to_python(bounds.why.upper);
  known["why"] = why;
  return known;
}

void translate(const std::exception_ptr& thrown, void* /*payload*/) {
  // What is not a C++ exception is Python ending a daemon thread.
  if (!thrown) park_thread();
  try {
    std::rethrow_exception(thrown);
  } catch (const InputError& error) {
    const auto& [file, line] = error.place();
    raise_own("InputError", to_python(with_remedies(error)),
              file.empty() ? nb::none() : nb::object(to_python(file)),
              line == 0 ? std::nullopt : std::optional(line));
  } catch (const pursuit::NumberGaveUp& gave_up) {
    raise_own("GaveUp", gave_up.what(), to_text(gave_up.resource()), known_of(gave_up.bounds()));
  } catch (const GaveUp& gave_up) {
    raise_own("GaveUp", gave_up.what(), to_text(gave_up.resource()));
  }
}

}  // namespace
}  // namespace catmouse::python

NB_MODULE(_native, module) {
  using namespace catmouse::python;
  // A notebook or a traceback may well hold a game until the interpreter has gone.
  nb::set_leak_warnings(false);
  nb::register_exception_translator(translate);
  Py_AtExit(UnlockedWork::stop_all);
  module.attr("version") = catmouse::version();
  module.def("draw_seed", catmouse::lab::draw_seed);
  bind_boards(module);
  bind_duel(module);
  bind_hunt_state(module);
  bind_hunt(module);
  bind_pursuit(module);
  bind_proofs(module);
}
