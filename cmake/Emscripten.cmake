# Lends a WebAssembly build this machine's header-only libraries. They are linked into a folder of
# their own, because the system's include folder also holds the wrong C library.

set(lent "${PROJECT_BINARY_DIR}/lent")
file(MAKE_DIRECTORY "${lent}")
foreach(name fmt hwy nlohmann tsl utf8 utf8.h utf8cpp)
  find_file(CATMOUSE_LENT_${name} ${name} PATHS ENV CONDA_PREFIX /usr /usr/local /opt/homebrew
            PATH_SUFFIXES include NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH)
  if(CATMOUSE_LENT_${name})
    file(CREATE_LINK "${CATMOUSE_LENT_${name}}" "${lent}/${name}" SYMBOLIC)
  endif()
endforeach()
list(APPEND CMAKE_FIND_ROOT_PATH "${lent}")
list(APPEND CMAKE_INCLUDE_PATH "${lent}")
include_directories(SYSTEM "${lent}")

# These stand in for the packages, whose own files describe native libraries.
foreach(package fmt nlohmann_json)
  file(CONFIGURE OUTPUT "${lent}/${package}Config.cmake" CONTENT "")
  set(${package}_DIR "${lent}")
  add_library(${package}::${package} INTERFACE IMPORTED)
endforeach()
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)

add_compile_options(-fwasm-exceptions -msimd128 -mbulk-memory)
add_link_options(-fwasm-exceptions -msimd128)
