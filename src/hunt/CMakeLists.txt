catmouse_part(hunt USES core search)
