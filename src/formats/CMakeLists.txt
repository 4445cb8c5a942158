if(NOT WIN32)
  find_package(Iconv REQUIRED)
endif()

catmouse_part(formats USES core duel hunt pursuit turns lab
              PRIVATE library::json ${Iconv_LIBRARIES})
