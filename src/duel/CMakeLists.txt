find_package(absl REQUIRED)

catmouse_part(duel USES core PRIVATE absl::flat_hash_map)
