# Everything needed to build and test catmouse, for machines without apt or root.
name: catmouse
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - ninja
  - pkg-config
  - cli11
  - cpp-httplib
  - fmt
  - libhwy
  - libpng
  - nlohmann_json
  - tbb-devel
  - tsl_robin_map
  - utfcpp
  - zlib
  - zstd
  # For the tests.
  - gmock
  - gtest
  - nauty
  - parallel
  - python >=3.10
  - rapidcheck
