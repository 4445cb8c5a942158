# The one place that finds outside libraries. Each becomes a target, library::NAME.
#
# The system's copy is taken if it is new enough, and otherwise one is downloaded.

include(cmake/Downloads.cmake)

# Defines library::NAME from a folder of headers.
function(catmouse_headers_in name folder)
  add_library(library::${name} INTERFACE IMPORTED)
  target_include_directories(library::${name} INTERFACE "${folder}")
endfunction()

# Defines library::NAME as another name for a target.
function(catmouse_library_is name target)
  add_library(library::${name} INTERFACE IMPORTED)
  target_link_libraries(library::${name} INTERFACE ${target})
endfunction()

# Unsets the variable that names a folder if its FILE defines MACRO as less than LEAST.
function(catmouse_drop_if_older variable file macro least)
  if(EXISTS "${${variable}}/${file}")
    file(STRINGS "${${variable}}/${file}" definition REGEX "^#define ${macro} +[0-9]")
    if(definition MATCHES " ([0-9]+)" AND CMAKE_MATCH_1 LESS least)
      message(STATUS "${${variable}}/${file} is too old")
      set(${variable} "" PARENT_SCOPE)
    endif()
  endif()
endfunction()

# catmouse_header_library(NAME HEADER [OLDEST file macro number])
function(catmouse_header_library name header)
  cmake_parse_arguments(library "" "" OLDEST ${ARGN})
  set(folder "")
  if(NOT CATMOUSE_DOWNLOAD_ALL)
    # Headers suit every system, so a cross-compiler takes this machine's.
    find_path(CATMOUSE_${name}_HEADERS ${header} NO_CMAKE_FIND_ROOT_PATH
              PATHS ENV CONDA_PREFIX /usr/local /usr /opt/homebrew
              PATH_SUFFIXES ${name} include/${name} include)
    set(folder "${CATMOUSE_${name}_HEADERS}")
  endif()
  if(folder AND library_OLDEST)
    catmouse_drop_if_older(folder ${library_OLDEST})
  endif()

  if(NOT folder)
    catmouse_download(${name} source)
    find_path(unpacked ${header} PATHS "${source}" PATH_SUFFIXES include source
              NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
    set(folder "${unpacked}")
  elseif(CMAKE_CROSSCOMPILING AND header MATCHES "^([^/]+)/")
    # Its neighbours include the wrong C library, so it is lent by a link from a folder apart.
    set(lent "${PROJECT_BINARY_DIR}/lent")
    file(MAKE_DIRECTORY "${lent}")
    file(CREATE_LINK "${folder}/${CMAKE_MATCH_1}" "${lent}/${CMAKE_MATCH_1}" SYMBOLIC)
    set(folder "${lent}")
  endif()
  catmouse_headers_in(${name} "${folder}")
endfunction()

find_package(Threads REQUIRED)
if(CATMOUSE_TBB)
  find_package(TBB REQUIRED)
endif()

# fmt's compiled library saves seconds on each source file.
if(NOT CATMOUSE_STANDALONE AND NOT CATMOUSE_DOWNLOAD_ALL)
  find_package(fmt 9.1 QUIET)
endif()
if(fmt_FOUND AND NOT CATMOUSE_STANDALONE AND NOT CATMOUSE_DOWNLOAD_ALL)
  set(catmouse_links_fmt ON)
  catmouse_library_is(fmt fmt::fmt)
else()
  set(catmouse_links_fmt OFF)
  catmouse_header_library(fmt fmt/format.h OLDEST fmt/core.h FMT_VERSION 90100)
  target_compile_definitions(library::fmt INTERFACE FMT_HEADER_ONLY)
endif()

# Only Highway's headers are used: loading its library would add milliseconds to every start.
catmouse_header_library(highway hwy/highway.h OLDEST hwy/highway.h HWY_MAJOR 1)
catmouse_header_library(json nlohmann/json.hpp
                        OLDEST nlohmann/json.hpp NLOHMANN_JSON_VERSION_MINOR 11)
catmouse_header_library(robin_map tsl/robin_map.h)
catmouse_header_library(utf8cpp utf8.h)

if(CATMOUSE_NAUTY)
  find_package(Nauty REQUIRED)
endif()

if(CATMOUSE_PROGRAM)
  catmouse_header_library(boost boost/beast/http/parser.hpp
                          OLDEST boost/version.hpp BOOST_VERSION 107400)
  catmouse_header_library(cli11 CLI/CLI.hpp OLDEST CLI/Version.hpp CLI11_VERSION_MAJOR 2)
  catmouse_header_library(stb stb_image_write.h)
  set(ZLIB_USE_STATIC_LIBS ${CATMOUSE_STANDALONE})
  find_package(ZLIB REQUIRED)
  catmouse_library_is(zlib ZLIB::ZLIB)
endif()
