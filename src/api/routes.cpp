#include "api/routes.hpp"

#include <algorithm>
#include <array>
#include <new>

#include "api/solve_routes.hpp"
#include "api/workbench_routes.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::api {
namespace {

constexpr auto table = std::to_array<Route>({
    {"/api/duel/solve", solve_duels, true},
    {"/api/duel/analyse", analyse_duels, true},
    {"/api/hunt/solve", solve_hunts, true},
    {"/api/workbench/duel", view_duel, true},
    {"/api/workbench/hunt", view_hunt, true},
    {"/api/workbench/searches", list_searches},
    {"/api/workbench/read", read_boards},
    {"/api/workbench/write", write_board},
    {"/api/workbench/deal", deal_board},
});

}  // namespace

std::span<const Route> routes() { return table; }

const Route* find_route(std::string_view path) {
  const auto found = std::ranges::find(table, path, &Route::path);
  return found == table.end() ? nullptr : &*found;
}

Answer answer(const Route& route, std::string_view body, const Limits& limits) {
  try {
    return route.handle(body, limits);
  } catch (const InputError& error) {
    return {Status::bad_request, formats::error_json(error)};
  } catch (const GaveUp& gave_up) {
    return refusal(Status::gave_up, gave_up.what());
  } catch (const Cancelled&) {
    return refusal(Status::unavailable, "the work was cancelled");
  } catch (const std::bad_alloc&) {
    return refusal(Status::unavailable, "the machine ran out of memory");
  } catch (const std::exception& error) {
    return refusal(Status::internal_error, std::string("internal error: ") + error.what());
  }
}

}  // namespace catmouse::api
