# catmouse_part(NAME [USES part...] [PRIVATE library...] [SOURCES file...])
#
# Makes the sources of the calling folder into the static library catmouse_NAME. USES names the
# parts that it may include, and the build fails if it includes another. PRIVATE names outside
# libraries. SOURCES picks the files, where a folder holds more than one library.
function(catmouse_part name)
  cmake_parse_arguments(part "" "" "USES;PRIVATE;SOURCES" ${ARGN})
  set(target catmouse_${name})
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  if(part_SOURCES)
    set(sources ${part_SOURCES})
  endif()

  add_library(${target} STATIC ${sources})
  catmouse_batch_by_folder(${target} ${sources})
  catmouse_check_includes(${name} ${part_USES})
  target_compile_features(${target} PUBLIC cxx_std_20)
  if(NOT EMSCRIPTEN AND NOT WIN32)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${target} PRIVATE -fno-semantic-interposition)
  endif()
  target_include_directories(${target}
    PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>"
           "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>"
    PRIVATE "${PROJECT_SOURCE_DIR}/src")
  list(TRANSFORM part_USES PREPEND catmouse_)
  # cmake/Install.cmake names the few that an installed library still needs.
  list(PREPEND part_PRIVATE library::fmt)
  list(TRANSFORM part_PRIVATE REPLACE "^library::.+" "$<BUILD_INTERFACE:\\0>")
  target_link_libraries(${target} PUBLIC ${part_USES} PRIVATE ${part_PRIVATE})
endfunction()

# catmouse_embed(PART HEADER FUNCTION FOLDER PATTERN...)
#
# Builds the matching files into the part. The header declares the function, which returns a span of
# structs, each with a file's path and its content.
function(catmouse_embed name header function folder)
  list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${folder}" ${patterns})
  list(JOIN files "," names)
  list(TRANSFORM files PREPEND "${folder}/")
  set(script "${PROJECT_SOURCE_DIR}/cmake/Embed.cmake")
  add_custom_command(
    OUTPUT ${function}.cpp
    COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${folder}" "-DFILES=${names}" -DHEADER=${header}
            -DFUNCTION=catmouse::${name}::${function} -DOUTPUT=${function}.cpp -P "${script}"
    DEPENDS "${script}" ${files}
    COMMENT "Embedding ${folder}"
    VERBATIM)
  target_sources(catmouse_${name} PRIVATE ${function}.cpp)
  set_source_files_properties(${function}.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endfunction()

# In a unity build each folder is one batch, so a new file cannot make two others clash.
function(catmouse_batch_by_folder target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  foreach(source ${ARGN})
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET folder FILENAME batch)
    set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${batch})
  endforeach()
endfunction()

function(catmouse_check_includes name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.hpp)
  list(JOIN ARGN "," uses)
  set(script "${PROJECT_SOURCE_DIR}/cmake/CheckIncludes.cmake")
  add_custom_command(
    OUTPUT includes.checked
    COMMAND "${CMAKE_COMMAND}" "-DSOURCES=${PROJECT_SOURCE_DIR}/src" -DPART=${name}
            "-DUSES=${uses}" -P "${script}"
    COMMAND "${CMAKE_COMMAND}" -E touch includes.checked
    DEPENDS "${script}" ${files}
    COMMENT "Checking what ${name} includes"
    VERBATIM)
  add_custom_target(catmouse_${name}_includes DEPENDS includes.checked)
  add_dependencies(catmouse_${name} catmouse_${name}_includes)
endfunction()
