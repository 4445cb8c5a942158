find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)

catmouse_part(formats USES core duel hunt pursuit turns lab
              PRIVATE "$<BUILD_INTERFACE:nlohmann_json::nlohmann_json>" ${Iconv_LIBRARIES})
