catmouse_part(play USES core duel hunt pursuit lab formats render)
