cmake_minimum_required(VERSION 3.18)
project(Weft LANGUAGES C)

if("${PROJECT_SOURCE_DIR}${PROJECT_BINARY_DIR}" MATCHES " ")
  message(FATAL_ERROR "Weft cannot be built in a path with a space. Install it, anywhere, and use find_package(Weft).")
endif()

# The Makefile is the one recipe; it decides what is out of date. It lays out an installed tree, which is both what
# Weft::omp uses and what is installed.
find_program(WEFT_MAKE NAMES gmake make REQUIRED)
find_program(WEFT_GO go PATHS /usr/local/go/bin REQUIRED)
set(tree ${PROJECT_BINARY_DIR}/tree)
# CC may name the compiler of the enclosing project, and MAKEFLAGS belongs to its make.
add_custom_target(weft ALL
  COMMAND ${CMAKE_COMMAND} -E env --unset=CC --unset=MAKEFLAGS
    ${WEFT_MAKE} -s -C ${PROJECT_SOURCE_DIR} install GO=${WEFT_GO} OUT=${PROJECT_BINARY_DIR}/out PREFIX=${tree} DESTDIR=
  BYPRODUCTS ${PROJECT_BINARY_DIR}/out/lib/libomp.so.5
  VERBATIM)
install(DIRECTORY ${tree}/ DESTINATION . USE_SOURCE_PERMISSIONS)

set(_weft_prefix ${tree})
include(build/package/WeftConfig.cmake)
file(MAKE_DIRECTORY ${Weft_INCLUDE_DIR})
set_target_properties(Weft::omp PROPERTIES IMPORTED_GLOBAL TRUE)
add_dependencies(Weft::omp weft)
# Once installed, a program of the enclosing project finds the copy of Weft that was installed with it.
set_property(TARGET Weft::omp APPEND PROPERTY INTERFACE_LINK_LIBRARIES "-Wl,-rpath,\"${CMAKE_INSTALL_PREFIX}/lib/weft\"")
