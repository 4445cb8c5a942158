find_package(nlohmann_json REQUIRED)

catmouse_part(api USES core duel hunt lab formats PRIVATE nlohmann_json::nlohmann_json)
