catmouse_part(formats USES system core duel hunt pursuit turns lab
              PRIVATE library::json library::utf8cpp)
