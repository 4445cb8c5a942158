# The headers need none of these, but the static libraries link to them.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(TBB)
find_dependency(Threads)

include("${CMAKE_CURRENT_LIST_DIR}/catmouseTargets.cmake")
