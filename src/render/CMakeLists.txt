catmouse_part(render USES core duel hunt pursuit turns lab formats)
