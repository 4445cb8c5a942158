find_package(PNG REQUIRED)

catmouse_part(render USES core duel hunt pursuit lab formats PRIVATE PNG::PNG)
