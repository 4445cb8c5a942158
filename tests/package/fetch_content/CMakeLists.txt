cmake_minimum_required(VERSION 3.22)
project(example CXX)

include(FetchContent)
FetchContent_Declare(catmouse GIT_REPOSITORY "${CATMOUSE_URL}" GIT_TAG "${CATMOUSE_COMMIT}")
FetchContent_MakeAvailable(catmouse)

add_executable(example ../main.cpp)
target_link_libraries(example PRIVATE catmouse::catmouse)
