foreach(reader boards plans proofs runs requests)
  add_executable(fuzz_${reader} ${reader}.cpp)
  target_include_directories(fuzz_${reader} PRIVATE "${PROJECT_SOURCE_DIR}/src"
                             "${PROJECT_SOURCE_DIR}/tests")
  target_link_libraries(fuzz_${reader} PRIVATE catmouse_api catmouse_render library::fmt)
  target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
  list(APPEND fuzzers fuzz_${reader})
endforeach()
add_custom_target(fuzzers DEPENDS ${fuzzers})
