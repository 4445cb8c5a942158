# The routes as a WebAssembly module, with the JavaScript that loads it. scripts/build-page joins
# them to the page.

add_executable(catmouse_wasm main.cpp)
catmouse_check_includes(wasm api)
set_target_properties(catmouse_wasm PROPERTIES OUTPUT_NAME catmouse)
target_include_directories(catmouse_wasm PRIVATE "${PROJECT_SOURCE_DIR}/src")
target_link_libraries(catmouse_wasm PRIVATE catmouse_api)

# Only the solvers repay -O2, and above -O1 the linker runs Binaryen, which is slow.
foreach(part api formats lab questions render turns)
  target_compile_options(catmouse_${part} PRIVATE -O1)
endforeach()
target_link_options(catmouse_wasm PRIVATE
  -O1 --no-entry -sMODULARIZE -sENVIRONMENT=worker -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sWASM_BIGINT
  -sINCOMING_MODULE_JS_API=instantiateWasm -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=2GB
  -sSTACK_SIZE=4MB -sEXPORTED_RUNTIME_METHODS=HEAPU8)
