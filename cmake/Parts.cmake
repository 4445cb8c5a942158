# catmouse_part(NAME [USES part...] [PRIVATE library...])
#
# Makes the sources of the calling folder into the static library catmouse_NAME. USES names the
# parts that it may include; PRIVATE names outside libraries.
function(catmouse_part name)
  cmake_parse_arguments(part "" "" "USES;PRIVATE" ${ARGN})
  set(target catmouse_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(TRANSFORM part_USES PREPEND catmouse_)

  add_library(${target} STATIC ${sources})
  target_compile_features(${target} PUBLIC cxx_std_20)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  target_include_directories(${target}
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
    PRIVATE "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(${target} PUBLIC ${part_USES} PRIVATE fmt::fmt ${part_PRIVATE})
endfunction()
