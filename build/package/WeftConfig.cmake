# find_package(Weft) gives the target Weft::omp.
include("${CMAKE_CURRENT_LIST_DIR}/WeftPaths.cmake")

if(NOT TARGET Weft::omp)
  add_library(Weft::omp INTERFACE IMPORTED)
  set_target_properties(Weft::omp PROPERTIES
    INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:C,CXX,Fortran>:-fopenmp>"
    INTERFACE_INCLUDE_DIRECTORIES "${Weft_INCLUDE_DIR}"
    INTERFACE_LINK_LIBRARIES "${Weft_LINK_FLAGS}")
endif()
