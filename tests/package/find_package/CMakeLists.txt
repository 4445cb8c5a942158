cmake_minimum_required(VERSION 3.22)
project(example CXX)

find_package(catmouse 1.0 REQUIRED)

add_executable(example ../main.cpp)
target_link_libraries(example PRIVATE catmouse::catmouse)
