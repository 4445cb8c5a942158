# Each part uses only those before it.
add_subdirectory(system)
add_subdirectory(core)
add_subdirectory(search)
add_subdirectory(duel)
add_subdirectory(hunt)
add_subdirectory(pursuit)
add_subdirectory(turns)
add_subdirectory(lab)
add_subdirectory(formats)
add_subdirectory(proofs)

add_library(catmouse INTERFACE)
add_library(catmouse::catmouse ALIAS catmouse)
target_link_libraries(catmouse INTERFACE catmouse_duel catmouse_hunt catmouse_pursuit
                      catmouse_formats catmouse_proofs)

add_subdirectory(render EXCLUDE_FROM_ALL)
add_subdirectory(questions EXCLUDE_FROM_ALL)
add_subdirectory(api EXCLUDE_FROM_ALL)
if(EMSCRIPTEN)
  add_subdirectory(wasm)
endif()

if(CATMOUSE_PROGRAM)
  add_subdirectory(play)
  add_subdirectory(server)
  add_subdirectory(cli)
endif()
