# Points CMake's own find_package(OpenMP) at Weft: cmake -C PREFIX/lib/cmake/Weft/OpenMP.cmake ...
include("${CMAKE_CURRENT_LIST_DIR}/WeftPaths.cmake")

foreach(language C CXX Fortran)
  set(OpenMP_${language}_FLAGS -fopenmp CACHE STRING "The flag that turns OpenMP on" FORCE)
  set(OpenMP_${language}_LIB_NAMES weft CACHE STRING "The OpenMP runtime's name" FORCE)
  set(OpenMP_${language}_INCLUDE_DIR "${Weft_INCLUDE_DIR}" CACHE PATH "Weft's headers" FORCE)
endforeach()
set(OpenMP_weft_LIBRARY "${Weft_LINK_FLAGS}" CACHE STRING "How to link Weft" FORCE)
