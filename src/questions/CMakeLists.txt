catmouse_part(questions USES core duel hunt pursuit formats render)
