catmouse_part(proofs USES core duel pursuit turns formats
              PRIVATE library::json)

# It runs in every build, since any header that the checker includes could have changed.
add_custom_target(catmouse_checker_is_solver_free
  COMMAND "${CMAKE_COMMAND}" "-DROOT=${PROJECT_SOURCE_DIR}"
          "-DFILES=${CMAKE_CURRENT_SOURCE_DIR}/check/*.[ch]pp"
          -P "${PROJECT_SOURCE_DIR}/cmake/CheckSolverFree.cmake"
  COMMENT "Checking that the checker includes no solver"
  VERBATIM)
add_dependencies(catmouse_proofs catmouse_checker_is_solver_free)
