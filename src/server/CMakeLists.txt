catmouse_part(server USES system core api
              PRIVATE catmouse_system_sockets library::zlib library::boost Threads::Threads)
# Boost 1.74 wrongly asserts that the end of an empty chunked body comes in one piece.
target_compile_definitions(catmouse_server PRIVATE BOOST_DISABLE_ASSERTS)
# This part waits on sockets, so optimising Boost's templates further would only slow the build.
target_compile_options(catmouse_server PRIVATE $<$<CONFIG:Release>:-O1>)

catmouse_embed(server server/page.hpp page_files "${PROJECT_SOURCE_DIR}/web" *.html *.css *.js *.svg)

if(CATMOUSE_SANITIZERS MATCHES thread)
  # GCC warns that the sanitizer cannot see Asio's fences. That can add reports, but hides none.
  target_compile_options(catmouse_server PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-tsan>)
endif()
