# Given as CMAKE_PROJECT_catmouse_INCLUDE, this puts each archive NAME.tar.* of the folder ARCHIVES
# in the place of a download. FetchContent keeps the first declaration of a name.

include(FetchContent)
file(GLOB archives "${ARCHIVES}/*.tar.*")
foreach(archive ${archives})
  get_filename_component(name "${archive}" NAME_WE)
  file(SHA256 "${archive}" hash)
  FetchContent_Declare(catmouse_${name} URL "file://${archive}" URL_HASH SHA256=${hash}
                       SOURCE_SUBDIR none)
endforeach()
