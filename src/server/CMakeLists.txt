find_package(Threads REQUIRED)

# Debian 12's cpp-httplib comes with a pkg-config file alone, and conda-forge's with a CMake package.
find_package(httplib QUIET)
if(httplib_FOUND)
  set(httplib httplib::httplib)
else()
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
  set(httplib PkgConfig::httplib)
endif()

catmouse_part(server USES core api PRIVATE ${httplib} Threads::Threads)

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
