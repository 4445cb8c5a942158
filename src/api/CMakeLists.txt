catmouse_part(api USES core duel hunt pursuit turns lab formats render questions
              PRIVATE library::json)
