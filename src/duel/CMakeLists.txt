catmouse_part(duel USES core)
