catmouse_part(search USES core)
