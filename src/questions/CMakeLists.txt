catmouse_part(questions USES core duel hunt pursuit turns formats proofs render)
