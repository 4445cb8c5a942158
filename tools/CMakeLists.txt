# Each prints a source file of src/lab/trials. They are built with the benchmarks.
foreach(tool find_pruning_boards find_trial_duels find_trial_graphs)
  add_executable(${tool} ${tool}.cpp)
  target_include_directories(${tool} PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${tool} PRIVATE catmouse::catmouse catmouse_lab library::fmt)
endforeach()
target_compile_definitions(find_trial_duels PRIVATE
                           CATMOUSE_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
