#include "api/routes.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <string>

#include "api/public_routes.hpp"
#include "api/workbench/routes.hpp"
#include "formats/results/result_json.hpp"

namespace catmouse::api {
namespace {

constexpr auto table = std::to_array<Route>({
    {"/api/duel/solve", solve_duels, true},
    {"/api/duel/analyse", analyse_duels, true},
    {"/api/hunt/solve", solve_hunts, true},
    {"/api/pursuit/solve", solve_pursuits, true},
    {"/api/pursuit/analyse", analyse_pursuits, true},
    {"/api/pursuit/number", number_pursuits, true},
    {"/api/workbench/duel", view_duel, true},
    {"/api/workbench/hunt", view_hunt, true},
    {"/api/workbench/check", check_plan, true},
    {"/api/workbench/pursuit", view_pursuit, true},
    {"/api/workbench/games", list_games},
    {"/api/workbench/searches", list_searches},
    {"/api/workbench/read", read_boards},
    {"/api/workbench/read-pursuit", read_pursuits},
    {"/api/workbench/read-edges", read_edges},
    {"/api/workbench/write", write_board},
    {"/api/workbench/deal", deal_board},
});

}  // namespace

std::span<const Route> routes() { return table; }

const Route* find_route(std::string_view path) {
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
