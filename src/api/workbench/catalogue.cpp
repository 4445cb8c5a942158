#include <optional>
#include <string>
#include <vector>

#include "api/workbench/page_request.hpp"
#include "api/workbench/routes.hpp"
#include "catmouse/pursuit.hpp"
#include "formats/boards/game_kind.hpp"
#include "formats/boards/reading_options.hpp"
#include "hunt/solve.hpp"

namespace catmouse::api {
namespace {

using formats::GameKind;
using formats::JsonWriter;

struct MostPieces {
  int mice = 1;
  int cats = 1;
  std::optional<int> food = 1;
};

MostPieces most_pieces(GameKind game) {
  switch (game) {
    case GameKind::duel:
      break;
    case GameKind::hunt:
      return {hunt::Game::max_mice, hunt::Game::max_cats, hunt::Game::max_cheeses};
    case GameKind::pursuit:
      return {.cats = pursuit::max_cats, .food = std::nullopt};
  }
  return {};
}

/// Values are text, as board text spells them. A number's are the words that it also takes.
void write_setting(JsonWriter& json, const Setting& setting) {
  using Type = Setting::Type;
  json.begin_object().field("name", setting.name).field("help", setting.help);
  std::vector<std::string> values;
  for (const SettingValue& value : setting.values()) values.push_back(to_text(value));
  if (setting.type == Type::limit) values.push_back(to_text(SettingValue(NoLimit())));
  if (setting.type == Type::count || setting.type == Type::limit) {
    json.field("kind", "number").field("least", 1).field("most", setting.most);
  } else {
    json.field("kind", setting.type == Type::shape ? "shape" : "choice");
  }
  json.field("values", values).field("otherwise", setting.otherwise);
  json.field("default", setting.required ? std::nullopt : std::optional(to_text(setting.initial)));
  json.end_object();
}

}  // namespace

Answer list_games(std::string_view /*body*/, const Limits& /*limits*/) {
  JsonWriter json;
  json.begin_object();
  for (const GameKind game : formats::game_kinds) {
    const MostPieces most = most_pieces(game);
    json.key(formats::name_of(game)).begin_object().key("most").begin_object();
    json.field("mouse", most.mice).field("cat", most.cats).field("cheese", most.food);
    json.end_object().key("settings").begin_array();
    for (const Setting& setting : formats::settings_of(game)) write_setting(json, setting);
    json.end_array().end_object();
  }
  return finish(json);
}

Answer list_reading_options(std::string_view /*body*/, const Limits& /*limits*/) {
  JsonWriter json;
  const auto add = [&](std::string_view name, std::string_view placeholder, std::string_view help) {
    json.begin_object().field("name", name).field("placeholder", placeholder);
    json.field("help", help).end_object();
  };
  json.begin_array();
  for (const formats::ReadingOption& option : formats::reading_options()) {
    add(option.name, option.placeholder, option.help);
  }
  // A file that calls itself directed cannot be read until this is given.
  const Setting& directed = *formats::setting_of(GameKind::pursuit, "directed");
  add(directed.name, directed.placeholder(), directed.help);
  return {.json = json.end_array().take_line()};
}

Answer list_searches(std::string_view /*body*/, const Limits& /*limits*/) {
  JsonWriter json;
  json.begin_array();
  for (const hunt::Search& search : hunt::searches()) {
    json.begin_object().field("name", search.name).field("description", search.description);
    json.end_object();
  }
  return {.json = json.end_array().take_line()};
}

}  // namespace catmouse::api
