# What scripts/test-python needs besides the C++ build's packages.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python =3.12
  - pip
  - nanobind =2.12
  - scikit-build-core =1.1
  - numpy
  # For the checks.
  - mypy =1.20
  - pytest
  - ruff =0.16
  # For the tests and the notebook.
  - ipykernel
  - matplotlib-base
  - nbclient
  - networkx
  - pandas
  - scipy
