catmouse_part(core USES system PRIVATE Threads::Threads library::utf8cpp)
if(CATMOUSE_TBB)
  target_link_libraries(catmouse_core PRIVATE TBB::tbb)
  target_compile_definitions(catmouse_core PRIVATE CATMOUSE_TBB)
endif()
target_link_libraries(catmouse_core PUBLIC "$<BUILD_INTERFACE:library::highway;library::robin_map>")
set_source_files_properties(version.cpp PROPERTIES
  COMPILE_DEFINITIONS CATMOUSE_VERSION="${PROJECT_VERSION}")
set_source_files_properties(bit_kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
