find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
# conda-forge's headers come with no CMake package.
find_path(CATMOUSE_BOOST_HEADERS boost/beast/http/parser.hpp REQUIRED)

catmouse_part(server USES core api PRIVATE ZLIB::ZLIB Threads::Threads)
target_include_directories(catmouse_server SYSTEM PRIVATE "${CATMOUSE_BOOST_HEADERS}")
# Boost 1.74 wrongly asserts that the end of an empty chunked body comes in one piece.
target_compile_definitions(catmouse_server PRIVATE BOOST_DISABLE_ASSERTS)
# This part waits on sockets, so optimising Boost's templates further would only slow the build.
target_compile_options(catmouse_server PRIVATE $<$<CONFIG:Release>:-O1>)

set(web "${PROJECT_SOURCE_DIR}/web")
file(GLOB_RECURSE page_files CONFIGURE_DEPENDS RELATIVE "${web}"
     "${web}/*.html" "${web}/*.css" "${web}/*.js" "${web}/*.svg")
list(JOIN page_files "," names)
list(TRANSFORM page_files PREPEND "${web}/")
add_custom_command(
  OUTPUT page_files.cpp
  COMMAND "${CMAKE_COMMAND}" "-DFOLDER=${web}" "-DFILES=${names}" -DOUTPUT=page_files.cpp
          -P "${CMAKE_CURRENT_SOURCE_DIR}/embed_page.cmake"
  DEPENDS embed_page.cmake ${page_files}
  COMMENT "Embedding the workbench page"
  VERBATIM)
target_sources(catmouse_server PRIVATE page_files.cpp)
set_source_files_properties(page_files.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
