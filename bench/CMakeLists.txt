foreach(game duel hunt pursuit bounds proofs sweep)
  file(GLOB sources CONFIGURE_DEPENDS ${game}*.cpp)
  add_executable(${game}_benchmark ${sources} measure.cpp)
  target_include_directories(${game}_benchmark PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${game}_benchmark PRIVATE catmouse::catmouse catmouse_lab library::fmt)
  target_compile_definitions(${game}_benchmark PRIVATE
                             CATMOUSE_PROGRAM="$<TARGET_FILE:catmouse_program>")
  add_dependencies(${game}_benchmark catmouse_program)
endforeach()

target_sources(duel_benchmark PRIVATE ../tests/support/counter_solver.cpp)
target_include_directories(duel_benchmark PRIVATE ../tests)
target_compile_definitions(duel_benchmark PRIVATE
                           CATMOUSE_DUEL_STARTS="${CMAKE_CURRENT_SOURCE_DIR}/duel_starts.txt")
target_link_libraries(sweep_benchmark PRIVATE catmouse_questions)
target_include_directories(pursuit_benchmark PRIVATE ../tests)
target_include_directories(bounds_benchmark PRIVATE ../tests)
