catmouse_part(render USES core duel hunt pursuit lab formats)
