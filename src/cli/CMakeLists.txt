catmouse_part(cli USES system core duel hunt pursuit lab formats proofs render questions play server
              PRIVATE catmouse_system_program library::cli11 library::stb library::zlib)
catmouse_embed(cli cli/test/drivers.hpp driver_files "${CMAKE_CURRENT_SOURCE_DIR}/test/drivers"
               *.py *.?pp *.java *.cjs)

add_executable(catmouse_program main.cpp)
set_target_properties(catmouse_program PROPERTIES OUTPUT_NAME catmouse)
target_include_directories(catmouse_program PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(catmouse_program PRIVATE catmouse_cli catmouse_system_program library::fmt)

if(NOT CMAKE_CROSSCOMPILING)
  # Whatever builds the program also leaves the manual page, ready to be installed.
  add_custom_command(TARGET catmouse_program POST_BUILD
                     COMMAND catmouse_program --manual > "${PROJECT_BINARY_DIR}/catmouse.1"
                     BYPRODUCTS "${PROJECT_BINARY_DIR}/catmouse.1")
endif()
