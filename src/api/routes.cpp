#include "api/routes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <new>
#include <string>
#include <vector>

#include "api/question_routes.hpp"
#include "api/workbench/routes.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::api {
namespace {

std::vector<Route> make_routes() {
  std::vector<Route> table;
  for (const questions::Question& question : questions::all()) {
    table.push_back({fmt::format("/api/{}/{}", formats::name_of(question.game), question.name),
                     std::bind_front(answer_question, std::cref(question)), true});
  }
  std::ranges::copy(workbench_routes(), std::back_inserter(table));
  return table;
}

}  // namespace

std::span<const Route> routes() {
  static const std::vector<Route> table = make_routes();
  return table;
}

const Route* find_route(std::string_view path) {
  const std::span<const Route> table = routes();
  const auto found = std::ranges::find(table, path, &Route::path);
  return found == table.end() ? nullptr : &*found;
}

Answer answer(std::string_view path, std::string_view body, const Limits& limits) {
  const Route* route = find_route(path);
  if (route == nullptr) return refusal(Status::not_found, "there is no such route");
  try {
    return route->handle(body, limits);
  } catch (const InputError& error) {
    return {Status::bad_request, formats::error_json(error)};
  } catch (const GaveUp& gave_up) {
    formats::JsonWriter json;
    formats::write_gave_up(json.begin_object(), gave_up);
    return refusal(gave_up, json.end_object().take_line());
  } catch (const Cancelled&) {
    return refusal(Status::unavailable, "the work was cancelled");
  } catch (const std::bad_alloc&) {
    return refusal(Status::unavailable, "the machine ran out of memory");
  } catch (const std::exception& error) {
    return refusal(Status::internal_error, std::string("internal error: ") + error.what());
  }
}

}  // namespace catmouse::api
