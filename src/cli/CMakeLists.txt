catmouse_part(cli USES core duel hunt lab formats render server)
