# A user's project, which gets OpenMP by the given ROUTE.
cmake_minimum_required(VERSION 3.14)
project(Consumer C)

set(openmp Weft::omp)
if(ROUTE STREQUAL "Weft")
  find_package(Weft 0.1 REQUIRED)
elseif(ROUTE STREQUAL "OpenMP")
  find_package(OpenMP REQUIRED)
  set(openmp OpenMP::OpenMP_C)
else()
  include(FetchContent)
  FetchContent_Declare(Weft GIT_REPOSITORY ${ROUTE} GIT_TAG main)
  FetchContent_MakeAvailable(Weft)
endif()

add_executable(which which.c)
target_link_libraries(which PRIVATE ${openmp} ${CMAKE_DL_LIBS})
install(TARGETS which)
