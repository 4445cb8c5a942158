#include "api/workbench/routes.hpp"

#include <vector>

namespace catmouse::api {

std::span<const Route> workbench_routes() {
  static const std::vector<Route> table{
      {"/api/workbench/match", view_match, true},
      {"/api/workbench/why", view_why, true},
      {"/api/workbench/minimax", view_minimax, true},
      {"/api/workbench/puzzles", list_puzzles, true},
      {"/api/workbench/hunt", view_hunt, true},
      {"/api/workbench/check", check_plan, true},
      {"/api/workbench/number", view_number, true},
      {"/api/workbench/prove", write_proof, true},
      {"/api/workbench/games", list_games},
      {"/api/workbench/searches", list_searches},
      {"/api/workbench/reading-options", list_reading_options},
      {"/api/workbench/read", read_boards},
      {"/api/workbench/open-link", open_link},
      {"/api/workbench/write-link", write_link},
      {"/api/workbench/write", write_board},
      {"/api/workbench/deal", deal_board},
  };
  return table;
}

}  // namespace catmouse::api
