#include "api/workbench/routes.hpp"

#include <vector>

namespace catmouse::api {

std::span<const Route> workbench_routes() {
  static const std::vector<Route> table{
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
  };
  return table;
}

}  // namespace catmouse::api
