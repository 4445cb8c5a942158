# Defines Nauty::nauty from the source of nauty 2.8.6 in CATMOUSE_NAUTY_SOURCE. Its own configure
# script would tune it to this processor, and cannot ask questions of another system.

function(catmouse_configure_nauty source headers)
  foreach(answer header_stddef_h header_stdlib_h header_string_h header_limits_h header_stdint_h
                 header_sys_types_h header_unistd_h malloc_dec has_math_inf flex_array_ok
                 have_clz have_clzl have_clzll have_time)
    set(${answer} 1)
  endforeach()
  # Every other question is about something that it can do without.
  foreach(header nauty naututil)
    file(READ "${source}/${header}-h.in" template)
    string(REGEX MATCHALL "#define +[A-Z0-9_]+ +@[A-Za-z0-9_]+@" definitions "${template}")
    list(TRANSFORM definitions REPLACE ".*@(.+)@" "\\1")
    foreach(question ${definitions})
      if(NOT DEFINED ${question})
        set(${question} 0)
      endif()
    endforeach()
    set(default_wordsize 64)
    set(ac_cv_sizeof_voidp ${CMAKE_SIZEOF_VOID_P})
    configure_file("${source}/${header}-h.in" "${headers}/${header}.h" @ONLY)
  endforeach()
endfunction()

catmouse_configure_nauty("${CATMOUSE_NAUTY_SOURCE}" "${PROJECT_BINARY_DIR}/nauty")
catmouse_c_library(nauty "${CATMOUSE_NAUTY_SOURCE}" naugraph naurng nausparse nautil nauty schreier)
target_include_directories(catmouse_nauty SYSTEM BEFORE
                           PUBLIC "$<BUILD_INTERFACE:${PROJECT_BINARY_DIR}/nauty>")
add_library(Nauty::nauty ALIAS catmouse_nauty)
