cmake_minimum_required(VERSION 3.22)
project(catmouse VERSION 1.0.0 LANGUAGES CXX
        DESCRIPTION "Exact solver and workbench for cat-and-mouse games on grids")

option(CATMOUSE_PROGRAM "Build the catmouse program and its server" ${PROJECT_IS_TOP_LEVEL})
option(CATMOUSE_TESTS "Build the tests" OFF)
option(CATMOUSE_BENCHMARKS "Build the benchmarks" OFF)
option(CATMOUSE_WERROR "Treat compiler warnings as errors" OFF)
set(CATMOUSE_SANITIZERS "" CACHE STRING "Sanitizers to build with, as given to -fsanitize")

include(GNUInstallDirs)
include(cmake/Compiler.cmake)
include(cmake/Parts.cmake)

add_subdirectory(src)

if(CATMOUSE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(CATMOUSE_BENCHMARKS)
  add_subdirectory(bench)
endif()
