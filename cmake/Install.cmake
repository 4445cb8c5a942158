# What `cmake --install` and CPack deliver.

include(CMakePackageConfigHelpers)

if(catmouse_links_fmt)
  target_link_libraries(catmouse_core INTERFACE "$<INSTALL_INTERFACE:$<LINK_ONLY:fmt::fmt>>")
endif()

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/catmouse")
set(parts system core search duel hunt lab pursuit turns formats proofs)
if(TARGET catmouse_nauty)
  list(APPEND parts nauty)
endif()
list(TRANSFORM parts PREPEND catmouse_)
install(TARGETS catmouse ${parts}
        EXPORT catmouseTargets ARCHIVE DESTINATION "${CMAKE_INSTALL_LIBDIR}/catmouse")
install(EXPORT catmouseTargets NAMESPACE catmouse:: DESTINATION "${package_folder}")
install(DIRECTORY include/catmouse TYPE INCLUDE)
write_basic_package_version_file(catmouseConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
configure_file(cmake/catmouseConfig.cmake.in catmouseConfig.cmake @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/catmouseConfig.cmake"
              "${PROJECT_BINARY_DIR}/catmouseConfigVersion.cmake" cmake/FindNauty.cmake
        DESTINATION "${package_folder}")

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs examples TYPE DOC)

if(CATMOUSE_PROGRAM)
  # Libraries from outside the system's folders, such as conda's, must still be found.
  set_target_properties(catmouse_program PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS catmouse_program)
  if(NOT CMAKE_CROSSCOMPILING)
    install(FILES "${PROJECT_BINARY_DIR}/catmouse.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
  endif()
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The catmouse authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Solves the duel of LeetCode 1728, the hunt of greedy mice by knight-moving cats,
and the pursuit of LeetCode 913 and Cops and Robbers, and tests your own solutions.
Includes a browser workbench and a C++ library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Needed only for linking to the library.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libfmt-dev, libnauty2-dev, libtbb-dev")
include(CPack)
