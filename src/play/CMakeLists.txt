catmouse_part(play USES core duel hunt pursuit turns lab formats render)
