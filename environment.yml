# Everything needed to build and test catmouse, for machines without apt or root. conda-forge lacks
# one header, stb's, which the build downloads.
name: catmouse
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cxx-compiler
  - cmake >=3.22
  - ninja
  - cli11
  - fmt
  - libboost-headers
  - libhwy
  - nlohmann_json
  - tbb-devel
  - tsl_robin_map
  - utfcpp
  - zlib
  # For the tests.
  - gmock
  - gtest
  - nauty
  - nodejs >=18
  - openjdk >=17
  - parallel
  - python >=3.10
  - rapidcheck
