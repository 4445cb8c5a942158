# The one place that finds outside libraries. Each becomes a target, library::NAME.
#
# The system's copy is taken if it is new enough, and otherwise one is downloaded.

include(cmake/Downloads.cmake)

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
  elseif(CATMOUSE_STANDALONE AND CMAKE_HOST_UNIX AND header MATCHES "^([^/]+)/")
    # Beside it is the wrong C library for another compiler, so it is lent through a link.
    set(lent "${PROJECT_BINARY_DIR}/lent")
    file(MAKE_DIRECTORY "${lent}")
    file(CREATE_LINK "${folder}/${CMAKE_MATCH_1}" "${lent}/${CMAKE_MATCH_1}" SYMBOLIC)
    set(folder "${lent}")
  endif()
  add_library(library::${name} INTERFACE IMPORTED)
  target_include_directories(library::${name} INTERFACE "${folder}")
endfunction()

# Makes the named C files of a folder into the static library catmouse_NAME. Languages cannot be
# enabled in a function.
macro(catmouse_c_library name folder)
  enable_language(C)
  set(c_files ${ARGN})
  list(TRANSFORM c_files PREPEND "${folder}/")
  list(TRANSFORM c_files APPEND .c)
  add_library(catmouse_${name} STATIC ${c_files})
  set_target_properties(catmouse_${name} PROPERTIES
                        COMPILE_OPTIONS -w POSITION_INDEPENDENT_CODE ON UNITY_BUILD OFF)
  target_include_directories(catmouse_${name} SYSTEM PUBLIC "$<BUILD_INTERFACE:${folder}>")
endmacro()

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

if(CATMOUSE_NAUTY AND CATMOUSE_NAUTY_SOURCE)
  include(cmake/BuildNauty.cmake)
elseif(CATMOUSE_NAUTY)
  find_package(Nauty REQUIRED)
endif()

if(CATMOUSE_PROGRAM)
  catmouse_header_library(boost boost/beast/http/parser.hpp
                          OLDEST boost/version.hpp BOOST_VERSION 107400)
  catmouse_header_library(cli11 CLI/CLI.hpp OLDEST CLI/Version.hpp CLI11_VERSION_MAJOR 2)
  catmouse_header_library(stb stb_image_write.h)
  set(ZLIB_USE_STATIC_LIBS ${CATMOUSE_STANDALONE})
  if(NOT CATMOUSE_DOWNLOAD_ALL)
    find_package(ZLIB QUIET)
  endif()
  if(ZLIB_FOUND AND NOT CATMOUSE_DOWNLOAD_ALL)
    catmouse_library_is(zlib ZLIB::ZLIB)
  else()
    catmouse_download(zlib zlib_source)
    catmouse_c_library(zlib "${zlib_source}" adler32 compress crc32 deflate inffast inflate inftrees
                       trees zutil)
    catmouse_library_is(zlib catmouse_zlib)
  endif()
endif()
