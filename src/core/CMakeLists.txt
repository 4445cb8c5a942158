find_package(Threads REQUIRED)
# Only Highway's headers are used: loading its library would add milliseconds to every start.
find_path(CATMOUSE_HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
find_path(CATMOUSE_ROBIN_MAP_INCLUDE_DIR tsl/robin_map.h REQUIRED)
find_path(CATMOUSE_UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)

catmouse_part(core PRIVATE Threads::Threads)
if(CATMOUSE_TBB)
  find_package(TBB REQUIRED)
  target_link_libraries(catmouse_core PRIVATE TBB::tbb)
  target_compile_definitions(catmouse_core PRIVATE CATMOUSE_TBB)
endif()
target_include_directories(catmouse_core SYSTEM PUBLIC
                           "$<BUILD_INTERFACE:${CATMOUSE_HIGHWAY_INCLUDE_DIR}>"
                           "$<BUILD_INTERFACE:${CATMOUSE_ROBIN_MAP_INCLUDE_DIR}>")
target_include_directories(catmouse_core SYSTEM PRIVATE "${CATMOUSE_UTFCPP_INCLUDE_DIR}")
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS CATMOUSE_VERSION="${PROJECT_VERSION}")
set_source_files_properties(bit_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
