find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
include(GoogleTest)

# The duel's reference solver, which the benchmark shares.
add_library(counter_solver STATIC support/counter_solver.cpp)
target_include_directories(counter_solver PRIVATE . "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(counter_solver PRIVATE catmouse_duel library::fmt)

# Test code takes far longer to optimise than to run; the code under test stays optimised.
add_compile_options(-O0)

# One executable for each part with tests of its own.
file(GLOB folders CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *)
foreach(part ${folders})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${part}/*.cpp)
  if(NOT TARGET catmouse_${part} OR NOT sources)
    continue()
  endif()
  add_executable(${part}_tests ${sources})
  catmouse_batch_by_folder(${part}_tests ${sources})
  target_include_directories(${part}_tests PRIVATE . "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${part}_tests PRIVATE catmouse_${part} counter_solver library::fmt rapidcheck
                        GTest::gmock GTest::gtest_main)
  gtest_discover_tests(${part}_tests TEST_PREFIX ${part}. DISCOVERY_MODE PRE_TEST
                       DISCOVERY_TIMEOUT 60 PROPERTIES ENVIRONMENT RC_PARAMS=seed=1728)
endforeach()
target_compile_definitions(formats_tests PRIVATE CATMOUSE_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")

add_test(NAME build.undeclared_part_is_refused
         COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${PROJECT_SOURCE_DIR}/src" -DPART=lab
                 -DUSES=core,hunt -P "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
set_property(TEST build.undeclared_part_is_refused
             PROPERTY PASS_REGULAR_EXPRESSION "lab[ \n]+does[ \n]+not[ \n]+declare[^:]*duel")

# The checker's guard sees a solver that is included directly, and one behind another header.
foreach(way direct indirect)
  add_test(NAME build.checker_with_${way}_solver_is_refused
           COMMAND "${CMAKE_COMMAND}" "-DROOT=${CMAKE_CURRENT_SOURCE_DIR}/proofs/with_solver"
                   "-DFILES=${CMAKE_CURRENT_SOURCE_DIR}/proofs/with_solver/src/proofs/check/${way}.hpp"
                   -P "${PROJECT_SOURCE_DIR}/cmake/CheckSolverFree.cmake")
  set_property(TEST build.checker_with_${way}_solver_is_refused
               PROPERTY PASS_REGULAR_EXPRESSION "includes[ \n]+src/turns/values.hpp")
endforeach()

# The public headers that define the games also declare their solvers. This links only if neither
# the checker nor the rules call one.
set(trusted proofs/check/check.cpp proofs/check/positions.cpp turns/rules.cpp duel/rules.cpp
            pursuit/rules.cpp pursuit/begun_turn.cpp)
list(TRANSFORM trusted PREPEND "${PROJECT_SOURCE_DIR}/src/")
add_executable(checker_alone support/checker_alone.cpp ${trusted})
target_include_directories(checker_alone PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(checker_alone PRIVATE catmouse_core library::fmt)
add_test(NAME build.checker_runs_with_no_solver COMMAND checker_alone)

# Tests that run the program as a user would.
if(CATMOUSE_PROGRAM)
  # Only the command line may start a program, so that no request can.
  set(served system core duel hunt pursuit turns lab formats proofs render questions api server)
  list(TRANSFORM served REPLACE ".+" "$<TARGET_FILE:catmouse_\\0>")
  add_test(NAME build.no_route_can_start_a_program COMMAND "${CMAKE_NM}" -u ${served})
  set_tests_properties(build.no_route_can_start_a_program PROPERTIES
    PASS_REGULAR_EXPRESSION "U _?accept\n"
    FAIL_REGULAR_EXPRESSION "U _?(v?fork|clone|f?exec[lv][pe]*|posix_spawnp?|system|popen)\n")

  file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py server/test_*.py)
  foreach(script ${scripts})
    get_filename_component(name "${script}" NAME_WE)
    string(REGEX REPLACE "^test_" "program." name ${name})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B "${script}")
    set_property(TEST ${name} PROPERTY ENVIRONMENT
                 "CATMOUSE=$<TARGET_FILE:catmouse_program>"
                 "CATMOUSE_SANITIZERS=${CATMOUSE_SANITIZERS}"
                 "PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/support")
  endforeach()
  # The longest test mostly waits, so it starts first and the others run beside it.
  set_property(TEST program.trials PROPERTY COST 100)
endif()
