find_package(CLI11 REQUIRED)

catmouse_part(cli USES core duel hunt lab formats render server PRIVATE CLI11::CLI11)

add_executable(catmouse_program main.cpp)
set_target_properties(catmouse_program PROPERTIES OUTPUT_NAME catmouse)
target_include_directories(catmouse_program PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(catmouse_program PRIVATE catmouse_cli fmt::fmt)

add_executable(catmouse_manual_writer manual/main.cpp)
target_include_directories(catmouse_manual_writer PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(catmouse_manual_writer PRIVATE catmouse_cli fmt::fmt)
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/catmouse.1"
                   COMMAND catmouse_manual_writer "${PROJECT_BINARY_DIR}/catmouse.1"
                   DEPENDS catmouse_manual_writer)
add_custom_target(catmouse_manual ALL DEPENDS "${PROJECT_BINARY_DIR}/catmouse.1")
