# Each header here has a half in posix/ and a half in windows/.
if(WIN32)
  set(half windows)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
else()
  set(half posix)
  find_package(Iconv REQUIRED)
endif()

catmouse_part(system SOURCES ${half}/code_page.cpp ${half}/machine.cpp PRIVATE ${Iconv_LIBRARIES})
if(NOT WIN32)
  target_sources(catmouse_system PRIVATE posix/control_groups.cpp)
endif()

if(NOT CATMOUSE_PROGRAM)
  return()
endif()

# What only the program may do: use the terminal, write files, take signals and start programs.
add_library(catmouse_system_program STATIC ${half}/file.cpp ${half}/paths.cpp ${half}/process.cpp
            ${half}/signals.cpp ${half}/terminal.cpp)
target_include_directories(catmouse_system_program PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(catmouse_system_program PRIVATE library::fmt Threads::Threads)

# What Asio needs.
add_library(catmouse_system_sockets INTERFACE)

if(WIN32)
  # Nothing refers to these, so a static library would leave them out.
  add_library(catmouse_system_start OBJECT windows/arguments.cpp windows/program.rc)
  # The resource compiler does not know the compiler's options.
  set_property(TARGET catmouse_system_start PROPERTY COMPILE_OPTIONS "")
  set_property(SOURCE windows/program.rc PROPERTY OBJECT_DEPENDS
               "${CMAKE_CURRENT_SOURCE_DIR}/windows/program.manifest")
  target_link_libraries(catmouse_system_program INTERFACE "$<TARGET_OBJECTS:catmouse_system_start>")
  add_dependencies(catmouse_system_program catmouse_system_start)
  # Each thread gets as deep a stack as on Linux.
  target_link_options(catmouse_system_program INTERFACE LINKER:--stack,8388608)

  # The server waits until sockets are ready, which completion ports can only imitate.
  target_compile_definitions(catmouse_system_sockets INTERFACE
                             BOOST_ASIO_DISABLE_IOCP _WIN32_WINNT=0x0A00)
  target_link_libraries(catmouse_system_sockets INTERFACE ws2_32 mswsock)
endif()
