catmouse_part(pursuit USES core)
