catmouse_part(turns USES core duel pursuit)
