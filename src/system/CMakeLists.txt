# Each header here has a half in posix/ and a half in windows/.
if(WIN32)
  set(half windows)
  add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN _WIN32_WINNT=0x0A00)
else()
  set(half posix)
  find_package(Iconv REQUIRED)
endif()

catmouse_part(system PRIVATE ${Iconv_LIBRARIES})
set_property(TARGET catmouse_system PROPERTY SOURCES ${half}/code_page.cpp ${half}/machine.cpp)
if(NOT WIN32)
  target_sources(catmouse_system PRIVATE posix/control_groups.cpp)
endif()
