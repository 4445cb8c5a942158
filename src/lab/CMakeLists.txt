catmouse_part(lab USES core duel hunt pursuit)
