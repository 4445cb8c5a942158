# cmake -DROOT=folder -DFILES=pattern -P CheckSolverFree.cmake
#
# Fails if one of the files includes, directly or through other headers, anything of the project but
# the checker itself, the games' rules, `core`, and the public headers that define the games.
cmake_minimum_required(VERSION 3.22)

set(allowed "^(src/proofs/check/.*|src/(duel|pursuit|turns)/rules\\.hpp|src/core/.*|include/.*)$")

file(GLOB_RECURSE waiting "${FILES}")
if(NOT waiting)
  message(FATAL_ERROR "no file matches ${FILES}")
endif()
set(seen ${waiting})
while(waiting)
  list(POP_FRONT waiting file)
  cmake_path(GET file PARENT_PATH own_folder)
  file(STRINGS "${file}" includes REGEX "^[ \t]*#[ \t]*include")
  foreach(include ${includes})
    string(REGEX MATCH "[\"<]([^\">]+)" _ "${include}")
    set(name "${CMAKE_MATCH_1}")
    foreach(folder "${own_folder}" "${ROOT}/src" "${ROOT}/include")
      cmake_path(ABSOLUTE_PATH name BASE_DIRECTORY "${folder}" NORMALIZE OUTPUT_VARIABLE header)
      if(NOT EXISTS "${header}" OR IS_DIRECTORY "${header}" OR header IN_LIST seen)
        continue()
      endif()
      cmake_path(RELATIVE_PATH header BASE_DIRECTORY "${ROOT}" OUTPUT_VARIABLE path)
      if(NOT path MATCHES "${allowed}")
        message(FATAL_ERROR "The checker may use only the rules, but ${file} includes ${path}")
      endif()
      list(APPEND seen "${header}")
      list(APPEND waiting "${header}")
    endforeach()
  endforeach()
endwhile()
