catmouse_part(pursuit USES core)
set_source_files_properties(bounds/nauty.cpp small/sheets.cpp table/kernels.cpp tiny_graph.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CATMOUSE_NAUTY)
  target_link_libraries(catmouse_pursuit PRIVATE Nauty::nauty)
  set_source_files_properties(bounds/nauty.cpp PROPERTIES COMPILE_DEFINITIONS CATMOUSE_NAUTY)
endif()
