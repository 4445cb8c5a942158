find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module
             ${SKBUILD_SABI_COMPONENT})
find_package(nanobind CONFIG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS native/*.cpp)
nanobind_add_module(_native STABLE_ABI NOMINSIZE NB_SUPPRESS_WARNINGS ${sources})
catmouse_batch_by_folder(_native ${sources})
target_compile_options(_native PRIVATE -O2)
target_include_directories(_native PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(_native PRIVATE catmouse_questions library::fmt)
install(TARGETS _native LIBRARY DESTINATION catmouse)
