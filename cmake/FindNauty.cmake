# Finds nauty's library, which comes with no CMake package, and defines Nauty::nauty.
find_library(Nauty_LIBRARY nauty)
find_path(Nauty_INCLUDE_DIR nausparse.h PATH_SUFFIXES nauty)
# Debian keeps the one header that depends on the processor apart.
find_path(Nauty_CONFIG_INCLUDE_DIR nauty.h PATH_SUFFIXES nauty)

include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(Nauty
  REQUIRED_VARS Nauty_LIBRARY Nauty_INCLUDE_DIR Nauty_CONFIG_INCLUDE_DIR)

if(Nauty_FOUND AND NOT TARGET Nauty::nauty)
  add_library(Nauty::nauty UNKNOWN IMPORTED)
  set_target_properties(Nauty::nauty PROPERTIES
    IMPORTED_LOCATION "${Nauty_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${Nauty_INCLUDE_DIR};${Nauty_CONFIG_INCLUDE_DIR}")
endif()
