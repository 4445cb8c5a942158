# All templates, so there is nothing to compile.
add_library(catmouse_search INTERFACE)
target_link_libraries(catmouse_search INTERFACE catmouse_core)
catmouse_check_includes(search core)
