find_package(nlohmann_json REQUIRED)

catmouse_part(api USES core duel hunt pursuit turns lab formats render questions
              PRIVATE nlohmann_json::nlohmann_json)
