# cmake -DSOURCES=folder -DPART=name -DUSES=part,... -P CheckIncludes.cmake
#
# Fails if a file of the part includes a header of a part that it does not use. A public header
# that is named after a part belongs to that part.
cmake_minimum_required(VERSION 3.22)

string(REPLACE "," ";" allowed "${PART},${USES}")
file(GLOB_RECURSE files "${SOURCES}/${PART}/*.[ch]pp")
foreach(file ${files})
  file(STRINGS "${file}" includes REGEX "^ *# *include *[\"<].*/")
  foreach(include ${includes})
    string(REGEX MATCH "[\"<](\\.\\./|catmouse/)*([a-z_]+)" _ "${include}")
    set(owner "${CMAKE_MATCH_2}")
    if(owner AND IS_DIRECTORY "${SOURCES}/${owner}" AND NOT owner IN_LIST allowed)
      message(SEND_ERROR "${file}: ${PART} does not declare that it uses ${owner}:\n ${include}")
    endif()
  endforeach()
endforeach()
