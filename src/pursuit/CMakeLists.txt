catmouse_part(pursuit USES core)
set_source_files_properties(small/sheets.cpp table/kernels.cpp tiny_graph.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
