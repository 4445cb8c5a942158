find_package(absl REQUIRED)

catmouse_part(hunt USES core search PRIVATE absl::flat_hash_map)
