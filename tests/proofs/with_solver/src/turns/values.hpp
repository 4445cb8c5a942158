#pragma once

// Stands for a solver, in a small tree that cmake/CheckSolverFree.cmake must refuse.
