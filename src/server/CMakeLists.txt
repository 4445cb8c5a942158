catmouse_part(server USES core duel hunt lab formats render)
